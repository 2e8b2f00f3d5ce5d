#pragma once

#include <QString>

namespace recondesk::workflow {

/// Text for a spreadsheet's cell: on one line, and with an apostrophe before anything that would start a formula.
QString inertText(QString text);

} // namespace recondesk::workflow
