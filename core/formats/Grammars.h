#pragma once

#include "formats/Packed.h"

/// Each grammar that is not a table's is made into one, which the one table reader then reads by its profile.
namespace recondesk::formats {

/// A document for each visible sheet that has cells.
Result<Documents> fromXlsx(const Zip& zip, const Document& file);
Result<Documents> fromXls(const Document& file);
/// These take UTF-8.
Result<Documents> fromXmlSpreadsheet(const Document& text);
Result<Document> fromCamt(const Document& text);
Result<Document> fromXmlRecords(const Document& text);
Result<Document> fromJson(const Document& text);

Result<Document> fromMt940(const Document& file);

} // namespace recondesk::formats
