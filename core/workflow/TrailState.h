#pragma once

#include "store/Diffs.h"
#include "workflow/ChainCheck.h"

#include <set>
#include <unordered_map>

namespace recondesk::workflow {

/// What the audit rows say that the workspace should hold, and the checks that it does.
class TrailState {
public:
    TrailState(store::Database& database, Progress& progress) : m_database(database), m_progress(progress) {}

    /// In the chain's order.
    void take(const AuditRow& row);
    /// Counts what it has checked into `counts`.
    Finding check(Verification& counts) const;

private:
    struct Raising {
        std::int64_t firstId = 0;
        std::int64_t count = 0;
        std::string digest;
    };

    void takeOfDiff(const AuditRow& row);
    Finding checkJournal(Verification& counts) const;
    Finding checkDiffs(Verification& counts) const;
    std::optional<Break> checkDiff(const StoredDiff& diff, store::RaisedDigest& digest) const;
    Finding checkUsersAndSettings(Verification& counts) const;
    /// A damaged archive comes before a missing one.
    Finding checkArchives() const;
    Finding checkInputs(Verification& counts) const;

    store::Database& m_database;
    Progress& m_progress;
    std::vector<Raising> m_raisings;
    /// For each diff, how far its rows have moved the sum of its fields' hashes. A million diffs fit in little memory.
    std::unordered_map<std::int64_t, std::size_t> m_ticketDrift;
    /// Of diffs whose evidence has changed: each field from its first "before" to its last "after".
    std::map<std::int64_t, std::map<std::string, FieldChange>> m_evidence;
    std::map<std::int64_t, std::int64_t> m_postingRows; ///< By voucher.
    std::map<std::string, FieldValues> m_users;
    FieldValues m_settings;
    std::set<std::string> m_inputs;
    std::map<std::string, FieldValues> m_archives; ///< By month.
};

} // namespace recondesk::workflow
