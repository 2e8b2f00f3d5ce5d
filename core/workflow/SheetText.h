#pragma once

#include <QString>

namespace recondesk::workflow {

/// Text for a spreadsheet's cell: on one line, and with an apostrophe before anything that would start a formula.
QString inertText(QString text);
/// The same for an id, which a spreadsheet must also not read as a number or a date.
QString inertId(const QString& id);
/// In the quotation marks of CSV.
QString csvField(QString text);

} // namespace recondesk::workflow
