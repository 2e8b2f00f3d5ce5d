#pragma once

#include "domain/Pool.h"
#include "store/Bytes.h"
#include "store/Grounds.h"
#include "store/Lists.h"

/// The diff pool's rows. The writes belong inside a transaction.
namespace recondesk::store {

/// Ids without a diff are left out.
Result<ById<StoredDiff>> findDiffs(Database& database, std::span<const std::int64_t> ids);
/// Open and closed, of every feed, for the whole orders that these keys belong to. Oldest first.
Result<std::vector<StoredDiff>> diffsOfOrders(Database& database, std::span<const std::uint64_t> keyHashes);
/// The next `most` after this id.
Result<std::vector<StoredDiff>> diffsAfter(Database& database, std::int64_t id, std::int64_t most);
/// Those whose deadline has passed, and that have not been escalated yet.
Result<std::vector<StoredDiff>> overdueDiffs(Database& database, Instant now, std::int64_t most);

/// Of all that new diffs say, for the audit trail.
class RaisedDigest {
public:
    /// The stake's text and the fingerprint are those that it was raised with.
    void add(const StoredDiff& diff, std::string_view stake, std::string_view fingerprint);
    std::string finish() { return m_hash.finish(); }

private:
    Sha256 m_hash;
};

Result<> insertDiffs(Database& database, std::span<const StoredDiff> diffs);

struct DiffEdit {
    DiffStatus fromStatus{};
    std::int64_t fromVersion = 0;
    bool newEvidence = false;
    const StoredDiff* diff = nullptr;
};

/// Each is a compare-and-set: it fails with Conflict if a diff is no longer as it was read.
Result<> saveDiffs(Database& database, const std::map<std::int64_t, DiffEdit>& edits, Instant now, std::int64_t moment);

/// The first diff, if any, whose id is not from 1 to `lastId`.
Result<std::vector<std::int64_t>> diffsOutside(Database& database, std::int64_t lastId);
/// The first diff, if any, that the lists would show as closed though it is open, or the other way round. Failing
/// that, the first of a day and type that are miscounted; 0 if the count is of no diff at all.
Result<std::vector<std::int64_t>> misfiledDiffs(Database& database);

} // namespace recondesk::store
