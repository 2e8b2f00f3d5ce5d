#pragma once

#include "domain/Feed.h"
#include "domain/Run.h"
#include "workspace/Job.h"

namespace recondesk::ui {

/// The signed-in person's view of a workspace, shared by the pages: its feeds and runs, and the threads that reach it.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace(const workflow::Pass& pass, Clock clock, QObject* parent);

    const User& user() const { return m_pass.user(); }
    QString location() const { return QString::fromStdString(m_pass.location()); }
    Instant now() const { return m_clock(); }

    /// For a page of rows or one item's detail, which must never wait behind the other two.
    Worker& lookups() { return m_lookups; }
    /// For lists and their totals.
    Worker& searches() { return m_searches; }
    /// For reading files, reconciling and exporting.
    Worker& longJobs() { return m_longJobs; }

    bool loaded() const { return m_loaded; }
    const std::vector<Feed>& feeds() const { return m_feeds; }
    const std::vector<Run>& runs() const { return m_runs; }
    /// An unnamed feed if there is none with this id.
    Feed feed(std::int64_t id) const;

    /// Empty for all feeds.
    std::optional<std::int64_t> selectedFeed() const { return m_selectedFeed; }
    bool isSelected(std::int64_t feedId) const { return m_selectedFeed.value_or(feedId) == feedId; }
    void selectFeed(std::optional<std::int64_t> id);

    /// Reads the feeds and runs again. Call it after any change, and the pages follow.
    void reload();

signals:
    void changed();
    void failed(const recondesk::Error& error);

private:
    workflow::Pass m_pass;
    Clock m_clock;
    bool m_loaded = false;
    std::vector<Feed> m_feeds;
    std::vector<Run> m_runs;
    std::optional<std::int64_t> m_selectedFeed;
    Worker m_lookups;
    Worker m_searches;
    Worker m_longJobs;
    Job m_reload;
};

} // namespace recondesk::ui
