#pragma once

#include "domain/Progress.h"
#include "domain/Report.h"

class QIODevice;

namespace recondesk::ui {

/// On A4, which is turned if a table needs the width. No text is cut. Safe on any thread.
Result<> writePdf(const Report& report, QIODevice& file, Progress& progress);

} // namespace recondesk::ui
