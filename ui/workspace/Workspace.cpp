#include "workspace/Workspace.h"

#include "workflow/Browse.h"
#include "workflow/Handlers.h"
#include "workflow/Setup.h"
#include "workflow/Tickets.h"
#include "workflow/Trail.h"
#include "workflow/Users.h"

#include <utility>

namespace recondesk::ui {
namespace {

constexpr std::chrono::seconds patrolInterval{60};

} // namespace

Workspace::Workspace(const workflow::Pass& pass, Clock clock, QObject* parent)
    : QObject(parent), m_pass(pass), m_clock(std::move(clock)), m_state{.user = pass.user()}, m_lookups(pass),
      m_searches(pass), m_longJobs(pass), m_actions(pass) {
    connect(&m_minutes, &QTimer::timeout, this, &Workspace::patrol);
    m_minutes.start(patrolInterval);
    reload();
}

Feed Workspace::feed(std::int64_t id) const {
    const auto found = std::ranges::find(feeds(), id, &Feed::id);
    return found == feeds().end() ? Feed{} : *found;
}

void Workspace::selectFeed(std::optional<std::int64_t> id) {
    if (std::exchange(m_selectedFeed, id) != id) {
        emit changed();
    }
}

Result<Workspace::State> Workspace::load(workflow::Session& session) {
    State state;
    // First, so that whatever changes during the rest is noticed by the next patrol.
    RD_TRY(state.lastAuditId, workflow::lastAuditId(session));
    RD_CHECK(session.refreshUser());
    state.user = session.user();
    RD_TRY(state.settings, workflow::loadSettings(session));
    RD_TRY(state.users, workflow::listUsers(session));
    RD_TRY(state.runs, workflow::listRuns(session));
    RD_TRY(state.workload, workflow::workload(session));
    return state;
}

void Workspace::reload() {
    m_reload.start(m_lookups, &Workspace::load, [this](const Result<State>& state) {
        if (!state) {
            emit failed(state.error());
            return;
        }
        const bool newRuns = state->runs.size() != m_state.runs.size();
        const User before = std::exchange(m_state, *state).user;
        if (!std::exchange(m_loaded, true) || newRuns) {
            patrol();
        }
        emit changed();
        if (before.roles != user().roles || before.disabled != user().disabled) {
            emit rolesChanged();
        }
    });
}

void Workspace::patrol() {
    emit ticked();
    if (m_patrol.running()) {
        return;
    }
    struct Findings {
        std::int64_t escalated = 0;
        std::int64_t lastAuditId = 0;
    };
    m_patrol.start(
        m_longJobs,
        [](workflow::Session& session) -> Result<Findings> {
            Findings findings;
            RD_CHECK(workflow::runHandlers(session));
            RD_TRY(findings.escalated, workflow::escalate(session));
            RD_TRY(findings.lastAuditId, workflow::lastAuditId(session));
            return findings;
        },
        [this](const Result<Findings>& findings) {
            if (!findings) {
                emit failed(findings.error());
            } else if (findings->escalated >= workflow::mostEscalations) {
                patrol();
            } else if (findings->lastAuditId != m_state.lastAuditId) {
                reload();
            }
        });
}

} // namespace recondesk::ui
