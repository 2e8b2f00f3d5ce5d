#pragma once

#include "formats/Document.h"

namespace recondesk::formats {

/// The tables in a file, which may be gzipped or zipped. Workbooks, XML, JSON and MT940 are made into delimited text,
/// and UTF-16 into UTF-8.
Result<Documents> documentsIn(const Document& file);

inline Result<Documents> openDocuments(const std::string& path) {
    return openFile(path).and_then(documentsIn);
}

} // namespace recondesk::formats
