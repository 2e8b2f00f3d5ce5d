#include "runs/DayWords.h"

#include "reporting/DayText.h"
#include "text/Pick.h"
#include "text/Words.h"

namespace recondesk::ui {

Mark DayWords::mark(DayState state) {
    return pick<Mark>(state, {{Icon::Minus, Tone::Neutral, tr("Not due")},
                              {Icon::CircleSlash, Tone::Success, tr("No trade")},
                              {Icon::Check, Tone::Neutral, tr("Reconciled")},
                              {Icon::Hourglass, Tone::Warning, tr("Waiting", "for the feeds that share its ledger")},
                              {Icon::CircleDashed, Tone::Warning, tr("Missing", "a day without a run")},
                              {Icon::Hand, Tone::Danger, tr("Held")}});
}

Mark DayWords::standing(const Run& run) {
    if (run.kind == RunKind::Held) {
        return run.holding ? mark(DayState::Held) : Mark{Icon::Hand, Tone::Neutral, tr("Was held")};
    }
    return run.current ? Mark{Icon::Check, Tone::Success, tr("Current")}
                       : Mark{Icon::Replace, Tone::Neutral, tr("Replaced")};
}

QString DayWords::reasons(const Holds& holds) {
    QStringList lines;
    for (const Hold& hold : holds) {
        lines += reporting::describe(hold);
    }
    return lines.join(u'\n');
}

QString DayWords::held(const std::vector<Run>& runs) {
    const QString first = qs(runs.front().day.text());
    const QString heading = runs.size() == 1 ? tr("%1 was held, and is not reconciled.").arg(first)
                                             : tr("%1 days were held, and are not reconciled. The first is %2.")
                                                   .arg(Words::count(std::ssize(runs)), first);
    return heading + u'\n' + reasons(runs.front().holds);
}

} // namespace recondesk::ui
