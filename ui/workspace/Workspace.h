#pragma once

#include "domain/Run.h"
#include "domain/Settings.h"
#include "workflow/Books.h"
#include "workspace/Job.h"

#include <QPointer>
#include <QTimer>

#include <list>

namespace recondesk::ui {

/// The signed-in person's view of a workspace, shared by the pages: its settings, users and runs, and the threads that
/// reach it.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace(const workflow::Pass& pass, Clock clock, QObject* parent);

    /// With the roles that they had at the last reload.
    const User& user() const { return m_state.user; }
    QString location() const { return QString::fromStdString(m_pass.location()); }
    Instant now() const { return m_clock(); }

    /// For a page of rows or one item's detail, which must never wait behind the others.
    Worker& lookups() { return m_lookups; }
    /// For lists and their totals.
    Worker& searches() { return m_searches; }
    /// For reading files, reconciling and exporting.
    Worker& longJobs() { return m_longJobs; }
    /// For what a person changes, which is then done in the order that it was asked for.
    Worker& actions() { return m_actions; }

    /// Does `work` there and reloads. Unlike a Job's, it is carried out whatever is asked for next. `done` gets its
    /// result if `owner` is still there.
    template <typename Work, typename Done>
    void act(QObject* owner, Work work, const Done& done) {
        const auto job = m_acts.emplace(m_acts.end());
        job->start(m_actions, std::move(work), [this, job, owner = QPointer(owner), done](const auto& result) {
            m_acts.erase(job);
            reload();
            if (owner) {
                done(result);
            }
        });
    }

    bool loaded() const { return m_loaded; }
    const Settings& settings() const { return m_state.settings; }
    /// By name; disabled ones too.
    const std::vector<User>& users() const { return m_state.users; }
    const workflow::Workload& workload() const { return m_state.workload; }
    const std::vector<Feed>& feeds() const { return m_state.settings.feeds; }
    const std::vector<Run>& runs() const { return m_state.runs; }
    /// An unnamed feed if there is none with this id.
    Feed feed(std::int64_t id) const;

    /// Empty for all feeds.
    std::optional<std::int64_t> selectedFeed() const { return m_selectedFeed; }
    bool isSelected(std::int64_t feedId) const { return m_selectedFeed.value_or(feedId) == feedId; }
    void selectFeed(std::optional<std::int64_t> id);

    /// Reads all of the above again. Call it after any change, and the pages follow.
    void reload();
    /// Escalates what has passed its deadline, and reloads if anyone has changed anything. It runs once a minute.
    void patrol();

signals:
    void changed();
    /// Follows changed() when the person's own roles are no longer the same, or they were disabled.
    void rolesChanged();
    /// Time has passed, for whatever counts down.
    void ticked();
    void failed(const recondesk::Error& error);

private:
    struct State {
        User user;
        Settings settings;
        std::vector<User> users;
        std::vector<Run> runs;
        workflow::Workload workload;
        std::int64_t lastAuditId = 0;
    };

    static Result<State> load(workflow::Session& session);

    workflow::Pass m_pass;
    Clock m_clock;
    bool m_loaded = false;
    State m_state;
    std::optional<std::int64_t> m_selectedFeed;
    Worker m_lookups;
    Worker m_searches;
    Worker m_longJobs;
    Worker m_actions;
    std::list<Job> m_acts;
    Job m_reload;
    Job m_patrol;
    QTimer m_minutes;
};

} // namespace recondesk::ui
