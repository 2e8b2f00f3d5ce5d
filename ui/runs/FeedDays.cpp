#include "runs/FeedDays.h"

#include "domain/FirstDueDay.h"
#include "runs/DayWords.h"
#include "text/Words.h"
#include "workspace/Workspace.h"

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
    if (standing->kind == RunKind::Opening) {
        return DayState::NotDue;
    }
    if (standing->waiting) {
        return DayState::Waiting;
    }
    return standing->kind == RunKind::NoTrade ? DayState::NoTrade : DayState::Reconciled;
}

bool FeedDay::raisedDiffs() const {
    return std::ranges::any_of(runs, [](const Run& each) { return each.openDiffs > 0 || each.counts.raised > 0; });
}

bool FeedDay::flagged(const Run& run) const {
    return samples.contains(run.id) && samples.at(run.id).wrong > 0;
}

Mark FeedDay::mark() const {
    Mark plain = outcome();
    // Running the day again does not answer what a person found.
    if (std::ranges::any_of(runs, [this](const Run& each) { return flagged(each); })) {
        return {Icon::Flag, Tone::Danger, dotted({tr("Wrong match"), plain.word})};
    }
    if (run() == nullptr || !samples.contains(run()->id)) {
        return plain;
    }
    const SampleTally& tally = samples.at(run()->id);
    return {plain.icon, plain.tone, dotted({plain.word, tr("%1/%2 checked").arg(tally.checked).arg(tally.drawn)})};
}

Mark FeedDay::outcome() const {
    if (run() == nullptr || run()->holding) {
        return DayWords::mark(state());
    }
    const bool opening = run()->kind == RunKind::Opening;
    if (run()->openDiffs == 0 && (opening || run()->waiting)) {
        return opening ? Mark{Icon::BookOpen, Tone::Info, tr("Opening")} : DayWords::mark(DayState::Waiting);
    }
    if (const std::int64_t open = run()->openDiffs; open > 0) {
        const QString kind = opening ? tr("Opening") : run()->waiting ? DayWords::mark(state()).word : QString();
        return {Icon::CircleAlert, Tone::Danger, dotted({kind, tr("%1 open").arg(Words::count(open))})};
    }
    if (raisedDiffs()) {
        return {Icon::Check, Tone::Neutral, tr("Diffs closed")};
    }
    return run()->counts.trades == 0 ? DayWords::mark(DayState::NoTrade)
                                     : Mark{Icon::CircleCheck, Tone::Success, tr("No diffs")};
}

FeedDays::FeedDays(Feed feed, const Workspace& workspace, const SampleTallies& samples)
    : m_feed(std::move(feed)), m_lockedThrough(workspace.settings().lockedThrough), m_samples(&samples) {
    if (const Result<Calendar> calendar = m_feed.settings.calendar()) {
        m_yesterday = calendar->dayOf(workspace.now()) + -1;
    }
    for (const Run& run : workspace.runs()) {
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
    FeedDay cell{m_feed, day, m_firstDue && day >= *m_firstDue && day <= m_yesterday && m_feed.settings.isDue(day),
                 day <= m_lockedThrough, found == m_runs.end() ? std::vector<Run>() : found->second};
    for (const Run& run : cell.runs) {
        if (const auto tally = m_samples->find(run.id); tally != m_samples->end()) {
            cell.samples.insert(*tally);
        }
    }
    return cell;
}

} // namespace recondesk::ui
