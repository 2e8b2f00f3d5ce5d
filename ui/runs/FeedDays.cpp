#include "runs/FeedDays.h"

#include "domain/FirstDueDay.h"
#include "runs/DayWords.h"
#include "text/Words.h"

namespace recondesk::ui {

const Run* FeedDay::run() const {
    auto found = std::ranges::find_if(runs, &Run::holding);
    found = found != runs.end() ? found : std::ranges::find_if(runs, &Run::current);
    return found != runs.end() ? &*found : nullptr;
}

DayState FeedDay::state() const {
    const Run* standing = run();
    if (standing == nullptr) {
        return due ? DayState::NoData : DayState::NotDue;
    }
    if (standing->holding) {
        return DayState::Held;
    }
    return standing->kind == RunKind::NoTrade ? DayState::NoTrade : DayState::Reconciled;
}

bool FeedDay::raisedDiffs() const {
    return std::ranges::any_of(runs, [](const Run& each) { return each.openDiffs > 0 || each.counts.raised > 0; });
}

Mark FeedDay::mark() const {
    if (run() == nullptr || run()->holding) {
        return DayWords::mark(state());
    }
    if (const std::int64_t open = run()->openDiffs; open > 0) {
        return {Icon::CircleAlert, Tone::Danger, tr("%1 open").arg(Words::count(open))};
    }
    if (raisedDiffs()) {
        return {Icon::Check, Tone::Neutral, tr("Diffs closed")};
    }
    return run()->counts.trades == 0 ? DayWords::mark(DayState::NoTrade)
                                     : Mark{Icon::CircleCheck, Tone::Success, tr("No diffs")};
}

FeedDays::FeedDays(Feed feed, const std::vector<Run>& runs, Instant now) : m_feed(std::move(feed)) {
    if (const Result<Calendar> calendar = m_feed.settings.calendar()) {
        m_yesterday = calendar->dayOf(now) + -1;
    }
    for (const Run& run : runs) {
        if (run.feedId == m_feed.id) {
            m_runs[run.day].push_back(run);
        }
    }
    FirstDueDay first;
    for (const auto& [day, ofDay] : m_runs) {
        const bool inForce = std::ranges::any_of(ofDay, &Run::current);
        if (inForce || std::ranges::any_of(ofDay, &Run::holding)) {
            m_daysRun.push_back(day);
            first.add(day, !inForce);
        }
    }
    m_firstDue = first.day();
}

FeedDay FeedDays::at(Day day) const {
    const auto found = m_runs.find(day);
    return {m_feed, day, m_firstDue && day >= *m_firstDue && day <= m_yesterday && m_feed.settings.isDue(day),
            found == m_runs.end() ? std::vector<Run>() : found->second};
}

} // namespace recondesk::ui
