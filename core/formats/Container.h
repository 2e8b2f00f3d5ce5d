#pragma once

#include "domain/ByteSource.h"

#include <memory>

namespace recondesk::formats {

/// A loose file, or one that came out of an archive.
struct Document {
    std::string name; ///< The path as given; for a zip's member, with "/" and the member's name added.
    std::shared_ptr<const ByteSource> bytes;
};

Document documentInMemory(std::string name, std::string text);

/// Opens a loose, gzipped or zipped file. UTF-16 and UTF-32 text comes back as UTF-8.
Result<std::vector<Document>> openDocuments(const std::string& path);

} // namespace recondesk::formats
