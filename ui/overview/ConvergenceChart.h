#pragma once

#include "domain/Convergence.h"

#include <functional>

class QWidget;

namespace recondesk::ui {

/// The verdict's last days: new diffs as bars, open ones as a line, and under them each day's state. A click or Enter
/// opens a day. There is at least one day.
QWidget* convergenceChart(const Convergence& verdict, Day lockedThrough, std::function<void(const BusinessDay&)> open);

} // namespace recondesk::ui
