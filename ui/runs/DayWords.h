#pragma once

#include "domain/Convergence.h"
#include "domain/Run.h"
#include "theme/Paint.h"

#include <QCoreApplication>

namespace recondesk::ui {

/// Business days and their holds, in the installed language.
class DayWords {
    Q_DECLARE_TR_FUNCTIONS(DayWords)

public:
    static Mark mark(DayState state);
    /// Where a run stands among those of its day.
    static Mark standing(const Run& run);
    /// A line for each.
    static QString reasons(const Holds& holds);
    /// Which of a feed's days were held, and why the first was. There is at least one.
    static QString held(const std::vector<Run>& runs);
};

} // namespace recondesk::ui
