#include "workspace/Workspace.h"

#include "workflow/Browse.h"
#include "workflow/Setup.h"

namespace recondesk::ui {

Workspace::Workspace(const workflow::Pass& pass, Clock clock, QObject* parent)
    : QObject(parent), m_pass(pass), m_clock(std::move(clock)), m_lookups(pass), m_searches(pass), m_longJobs(pass) {
    reload();
}

Feed Workspace::feed(std::int64_t id) const {
    const auto found = std::ranges::find(m_feeds, id, &Feed::id);
    return found == m_feeds.end() ? Feed{} : *found;
}

void Workspace::selectFeed(std::optional<std::int64_t> id) {
    if (std::exchange(m_selectedFeed, id) != id) {
        emit changed();
    }
}

void Workspace::reload() {
    using Lists = std::pair<std::vector<Feed>, std::vector<Run>>;
    m_reload.start(
        m_lookups,
        [](workflow::Session& session) -> Result<Lists> {
            Lists lists;
            RD_TRY(lists.first, workflow::listFeeds(session));
            RD_TRY(lists.second, workflow::listRuns(session));
            return lists;
        },
        [this](const Result<Lists>& lists) {
            if (!lists) {
                emit failed(lists.error());
                return;
            }
            std::tie(m_feeds, m_runs) = *lists;
            m_loaded = true;
            emit changed();
        });
}

} // namespace recondesk::ui
