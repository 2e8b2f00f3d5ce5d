#pragma once

#include "domain/Deadlines.h"
#include "store/AuditLog.h"
#include "store/Diffs.h"
#include "store/Directory.h"
#include "store/Packing.h"
#include "store/Proposals.h"
#include "workflow/Request.h"
#include "workflow/Session.h"

namespace recondesk::workflow {

struct Terms {
    std::optional<Role> role; ///< Without one, the work itself checks.
    Request request;
    std::string asked; ///< The action's name and arguments, packed, to tell a replay from a reused id.
};

/// The one path by which a workspace changes: one person's transaction, with its audit rows.
///
/// Acts take turns, so what one reads stays true until it ends. Edits are queued and written many to a statement, each
/// as a compare-and-set.
class Act {
public:
    static Result<Outcomes> perform(Session& session, const Terms& terms,
                                    const std::function<Result<Outcomes>(Act&)>& work);
    /// For work that has one result: a proposal's id or the like, or 0.
    static Result<std::int64_t> performOne(Session& session, const Terms& terms,
                                           const std::function<Result<std::int64_t>(Act&)>& work);

    store::Database& database() const { return m_session.database(); }
    const User& user() const { return m_user; }
    Instant now() const { return m_now; }
    /// Its place among all acts: the id of its first audit row.
    std::int64_t moment() const { return m_moment; }
    const std::string& note() const { return m_note; }
    Result<> needNote() const { return m_note.empty() ? fail(ErrorCode::NoteNeeded) : Result<>(); }
    Decision decision() const { return {m_user.id, m_user.name, m_now, m_note}; }

    const Settings& settings() const { return m_settings; }
    /// In the zone of the working hours.
    const Calendar& calendar() const { return *m_calendar; }
    const Deadlines& deadlines() const { return m_deadlines; }
    const std::vector<store::Login>& logins() const { return m_logins; }
    Result<store::Login> login(std::int64_t userId) const;
    /// Those who can act as one, leaving out this person.
    std::int64_t supervisors(std::int64_t butUserId = 0) const;
    /// After users or settings have been stored.
    Result<> reload();

    /// Adds the time and, unless a rule acted, the person and their note. Gives the row's id.
    std::int64_t log(AuditRow row);
    /// Says who last moved a diff or a proposal, and how.
    Failure overtaken(AuditObject object, std::int64_t id);

    Result<> loadDiffs(std::span<const std::int64_t> ids);
    /// Gives it as this act has left it.
    const StoredDiff& remember(const StoredDiff& diff) { return m_diffs.try_emplace(diff.id, diff).first->second; }
    bool hasDiff(std::int64_t id) const { return m_diffs.contains(id); }
    const StoredDiff& diff(std::int64_t id) const { return m_diffs.at(id); }
    /// Logs `row` with what has changed.
    void edit(StoredDiff after, AuditRow row);
    void logOn(const StoredDiff& diff, AuditRow row);

    /// With their diffs.
    Result<> loadProposals(std::span<const std::int64_t> ids);
    bool hasProposal(std::int64_t id) const { return m_proposals.contains(id); }
    const Proposal& proposal(std::int64_t id) const { return m_proposals.at(id); }
    void edit(Proposal after, AuditRow row);
    void logOn(const Proposal& proposal, AuditRow row);

    /// Writes what is queued, for work that goes on to read it.
    Result<> flush();

private:
    Act(Session& session, store::AuditLog log, std::string note);

    Session& m_session;
    store::AuditLog m_log;
    std::string m_note;
    Instant m_now;
    std::int64_t m_moment = m_log.nextId();
    User m_user;
    std::vector<store::Login> m_logins;
    Settings m_settings;
    std::optional<Calendar> m_calendar;
    Deadlines m_deadlines;
    store::ById<StoredDiff> m_diffs;
    store::ById<Proposal> m_proposals;
    std::map<std::int64_t, store::DiffEdit> m_diffEdits;
    std::map<std::int64_t, store::ProposalEdit> m_proposalEdits;
};

/// Gives each item's outcome. `step` takes its index, and must refuse an item before it changes anything.
/// A fault of the database is no refusal, and fails the whole.
Result<Outcomes> forEachItem(std::span<const std::int64_t> ids,
                             const std::function<Result<std::int64_t>(std::size_t)>& step);

} // namespace recondesk::workflow

template <>
struct recondesk::store::Fields<recondesk::workflow::Target> {
    static auto of(auto& target) { return std::tie(target.id, target.version); }
};
