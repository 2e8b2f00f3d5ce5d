#pragma once

#include "text/Cell.h"

namespace recondesk::ui {

enum class SheetFormat : std::uint8_t { Csv, Clipboard };

/// One line for a spreadsheet, with its line end. Ids stay text, and no text can run as a formula.
QString sheetLine(const Cells& cells, SheetFormat format);

} // namespace recondesk::ui
