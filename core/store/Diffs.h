#pragma once

#include "domain/Pool.h"
#include "store/Database.h"

/// Writing the diff pool. The writes belong inside a transaction.
namespace recondesk::store {

/// A stored diff, as a run needs to see it.
struct KnownDiff : StoredDiff {
    std::string fingerprint;
};

/// What a diff rests on. Records whose origin has no run yet belong to the run that stores them.
struct Grounds {
    std::vector<Evidence> evidence;
    bool threeWay = false;
};

/// Grounds in their stored form, which costs time to make and is made before the transaction.
struct PackedGrounds {
    std::string records;
    std::string fingerprint; ///< Of what the records say, wherever they were read.
    bool threeWay = false;
};

PackedGrounds packGrounds(const Grounds& grounds);

struct FoundDiff {
    Diff diff;
    std::uint64_t keyHash = 0;
    PackedGrounds grounds;
};

/// What a run does to the pool.
struct PoolChanges {
    struct Closing {
        KnownDiff diff;
        std::optional<std::size_t> successor; ///< In `raised`. Without one, it was a false alarm.
    };
    struct Standing {
        KnownDiff diff;
        FoundDiff now;
    };

    std::vector<FoundDiff> raised;
    std::vector<Closing> closed;
    std::vector<Standing> standing;
};

/// Open and closed.
Result<std::vector<KnownDiff>> diffsOfKeys(Database& database, std::int64_t feedId,
                                           std::span<const std::uint64_t> hashes);

/// Each move is a compare-and-set: it fails with Conflict if a diff is no longer as it was read.
Result<> applyChanges(Database& database, std::int64_t feedId, std::int64_t runId, Day day, const PoolChanges& changes);

/// Compare-and-set for diffs that all have one status and version. `runId` is for a run that closes them.
Result<> moveDiffs(Database& database, std::span<const std::int64_t> ids, DiffStatus from, std::int64_t version,
                   DiffStatus to, std::optional<std::int64_t> runId = {});

Result<Grounds> groundsOf(Database& database, std::int64_t diffId);

/// The columns that readDiff reads.
inline constexpr std::string_view diffColumns =
    "trade_no, refund_no, unkeyed, reason, side, amount_minor, currency, exposure, stake_minor, stake_currency, "
    "cause_detail, id, feed_id, run_day, status, version, raised_by_run, closed_by_run, superseded_by";
StoredDiff readDiff(Row& row);

} // namespace recondesk::store
