#pragma once

#include "domain/Feed.h"
#include "domain/Run.h"
#include "store/KeyIndex.h"

/// Runs, with their files and proofs, and what they leave for later runs. The writes belong inside a transaction.
namespace recondesk::store {

/// A run's file, with what is needed to read it again just as the run did.
struct StoredFile : RunFile {
    std::string profile;
    std::string encoding;
    std::string originalSha256; ///< Of the workbook, XML or the like that its text was made from; else empty.
};

/// What a later run needs to know of a day's current run, or its held one.
struct RunHead {
    IndexedRun index;
    Day day;
    bool threeWay = false;
    std::string inputDigest;
    TimeSpan span;           ///< The rows that it took from its files.
    bool ledgerFees = false; ///< Its ledger gives fees.
    RunKind kind{};
    PerSource<std::int64_t> rows;
    bool waiting = false; ///< See Run::waiting.
};

struct NewRun {
    RunHead head;
    std::int64_t feedId = 0;
    std::int64_t userId = 0;
    Instant time = 0;
    std::int64_t settingsVersion = 0;
    std::int64_t stepId = 0; ///< The first run of those that were made in one step.
    std::int64_t moment = 0;
    Holds holds;
    std::string note;
    RunCounts counts;
    std::vector<StoredFile> files;
    std::vector<Proof> proofs;
    std::vector<ProofTrade> sample;
    std::uint64_t fingerprint = 0;       ///< Of its records, whatever files they came in.
    std::vector<std::uint64_t> doubtful; ///< The hashes of the keys that did not plainly agree in its files.
};

/// A trade that waits for more days of data.
struct Carried {
    std::uint64_t keyHash = 0;
    Day day;

    auto operator<=>(const Carried&) const = default;
};

/// Gives the new run's id. It is a compare-and-set on the revision of each feed that the run bears on.
Result<std::int64_t> beginRun(Database& database, std::span<const Feed> feeds);
Result<> insertRun(Database& database, std::int64_t id, const NewRun& run);
/// Keeps the run and its files, but out of later runs' sight.
Result<> retireRun(Database& database, std::int64_t runId);

/// Takes the proofs and the counts of trades, for a run whose shared ledger the other feeds have now answered for.
Result<> replaceProofs(Database& database, std::int64_t runId, std::span<const Proof> proofs, const RunCounts& counts);
Result<std::uint64_t> fingerprintOf(Database& database, std::int64_t runId);
Result<> endWaiting(Database& database, std::span<const std::int64_t> runIds);
Result<> liftHold(Database& database, std::int64_t runId);

/// Sorted. Held runs do not count.
Result<std::vector<std::int64_t>> feedsWithRuns(Database& database);
/// By day.
Result<std::vector<RunHead>> currentRuns(Database& database, std::int64_t feedId);
/// By day.
Result<std::vector<RunHead>> heldRuns(Database& database, std::int64_t feedId);
/// A file, not empty, of a run that was reconciled or is still held.
struct FileUse {
    std::int64_t feedId = 0;
    std::int64_t runId = 0;
    Source source{};
    std::string sha256;
};
Result<std::vector<FileUse>> fileUses(Database& database);
/// For each run, sorted.
using KeysByRun = std::map<std::int64_t, std::vector<std::uint64_t>>;
Result<KeysByRun> doubtfulKeys(Database& database, std::span<const std::int64_t> runIds);

Result<std::vector<Carried>> carriedTrades(Database& database, std::int64_t feedId);
Result<> replaceCarried(Database& database, std::int64_t feedId, std::span<const std::int64_t> droppedHashes,
                        std::span<const Carried> added);

/// By day, then by age.
Result<std::vector<Run>> runs(Database& database, std::optional<std::int64_t> feedId);
Result<Run> runById(Database& database, std::int64_t id);
Result<std::vector<StoredFile>> filesOf(Database& database, std::int64_t runId);
/// The matched trades that the run drew for a person to check.
Result<std::vector<ProofTrade>> sampleOf(Database& database, std::int64_t runId);
Result<std::vector<Proof>> proofsOf(Database& database, std::int64_t runId);
Result<std::vector<ProofTrade>> proofTradesOf(Database& database, std::int64_t runId, Currency currency,
                                              ProofItem item);

} // namespace recondesk::store
