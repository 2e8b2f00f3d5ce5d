#include "workflow/Runner.h"

#include "domain/Vectors.h"
#include "workflow/Log.h"
#include "workflow/PoolUpdate.h"

namespace recondesk::workflow {
namespace {

store::PackedIndex indexOf(const matching::RecordSet& records, unsigned threads) {
    std::vector<std::vector<store::KeyPlace>> partitions(matching::RecordSet::partitionCount);
    std::ignore = forEachIndex(partitions.size(), threads, [&](std::size_t partition, unsigned) {
        std::vector<const matching::PackedRecord*> listed;
        records.list(partition, listed);
        std::vector<store::KeyPlace>& places = partitions[partition];
        places.reserve(listed.size());
        for (const matching::PackedRecord* record : listed) {
            places.push_back({record->hash, record->position});
        }
        std::ranges::sort(places, {}, &store::KeyPlace::hash);
        return Result<>();
    });
    return store::packIndex(partitions);
}

} // namespace

Result<> Runner::packInputs() {
    const auto bytesOf = [&](std::size_t index) -> auto& { return *m_files.files()[index].table->document().bytes; };
    m_progress.begin(Progress::Stage::Storing, 2 * m_files.bytes());
    m_stored.resize(m_files.files().size());
    RD_CHECK(forEachIndex(m_stored.size(), m_threads, [&](std::size_t index, unsigned) -> Result<> {
        const auto& [source, name, table, base, summary] = m_files.files()[index];
        RD_TRY(std::string sha256, store::sha256Of(bytesOf(index), m_progress));
        const formats::Profile& profile = *table->layout().profile;
        m_stored[index] = {
            {source, name, profile.name, std::move(sha256), bytesOf(index).size(), summary.rows, summary.totalsChecked},
            profile.json,
            table->encoding()};
        return {};
    }));
    for (std::size_t index = 0; index < m_stored.size(); ++index) {
        RD_TRY(const bool known, store::hasInput(m_database, m_stored[index].sha256));
        if (!known) {
            RD_TRY(m_inputs.emplace_back(),
                   store::packInput(bytesOf(index), m_stored[index].sha256, m_threads, m_progress));
        }
        RD_CHECK(bytesOf(index).checkUnchanged());
    }
    return {};
}

/// Equal for the same contents read the same way, whatever the files' names and order.
std::string Runner::digestOf(TimeSpan span) const {
    auto files = eachOf(
        m_stored, [](const store::StoredFile& file) { return store::packed(file.source, file.sha256, file.profile); });
    std::ranges::sort(files);
    const FeedSettings& settings = m_feed.settings;
    return store::Sha256()
        .add(store::packed(files, span.begin, span.end, settings.graceSeconds, settings.delayWindowSeconds,
                           settings.statuses.values))
        .finish();
}

Result<std::int64_t> Runner::storeRun(Act& act, const Feed& feed, store::NewRun& run, std::int64_t replacedId) {
    RD_TRY(const std::int64_t id, store::beginRun(m_database, feed));
    RD_CHECK(replacedId != 0 ? store::retireRun(m_database, replacedId) : Result<>());
    for (const store::PackedInput& input : m_inputs) {
        RD_CHECK(store::insertInput(m_database, input));
    }
    run.time = act.now();
    run.settingsVersion = act.settings().version;
    RD_CHECK(store::insertRun(m_database, id, run));

    FieldValues values{{"feed", feed.name},
                       {"date", run.head.day.text()},
                       {"settings_version", std::to_string(run.settingsVersion)},
                       {"replaces", replacedId != 0 ? std::to_string(replacedId) : ""}};
    PerSource<int> counts;
    for (const store::StoredFile& file : m_stored) {
        values[std::string(codeOf(file.source)) + ' ' + std::to_string(++counts[file.source])] =
            file.name + ' ' + file.sha256;
    }
    act.log({.action = AuditAction::RunStored,
             .object = AuditObject::Run,
             .objectId = id,
             .label = feed.name,
             .changes = changesBetween({}, values)});
    return id;
}

Result<RunOutcome> Runner::tryOnce(const DaySlice& slice) {
    RD_TRY(const Feed feed, store::feedById(m_database, m_feed.id));
    if (feed.settings != m_feed.settings) {
        return fail(ErrorCode::SettingOvertaken, {feed.name});
    }
    RD_TRY(const auto runs, store::currentRuns(m_database, feed.id));
    const auto replaced = std::ranges::find(runs, slice.day, &store::RunHead::day);
    const std::string digest = digestOf(slice.span);
    if (replaced != runs.end() && replaced->inputDigest == digest) {
        RD_TRY(Run earlier, store::runById(m_database, replaced->index.id));
        return RunOutcome{std::move(earlier), true};
    }
    RD_TRY(DayPlan plan, planDay(m_database, feed, runs, {slice.day, m_files, slice.records, m_threads}, m_progress));
    const store::PackedIndex index = indexOf(slice.records, m_threads);
    store::NewRun run{.head = {{.bits = index.bits},
                               slice.day,
                               m_files.threeWay(),
                               digest,
                               slice.span,
                               slice.records.tally(Source::Ledger).givesFees},
                      .feedId = feed.id,
                      .userId = m_session.user().id,
                      .counts = plan.counts,
                      .files = m_stored,
                      .proofs = std::move(plan.proofs),
                      .doubtful = std::move(plan.doubtful)};
    RunOutcome outcome;
    RD_CHECK(Act::performOne(m_session, {Role::Operator}, [&](Act& act) -> Result<std::int64_t> {
        RD_TRY(const std::int64_t id, storeRun(act, feed, run, replaced != runs.end() ? replaced->index.id : 0));
        RD_CHECK(store::insertIndex(m_database, id, index));
        RD_CHECK(store::replaceCarried(m_database, feed.id, plan.noLongerCarried, plan.carried));
        RD_CHECK(updatePool(act, {feed.id, id, slice.day}, plan.changes));
        RD_TRY(outcome.run, store::runById(m_database, id));
        RD_CHECK(m_progress.stopIfCancelled());
        return id;
    }));
    m_inputs.clear();
    logEvent("run " + std::to_string(outcome.run.id) + " of feed " + std::to_string(feed.id) + " for " +
             slice.day.text() + ": " + std::to_string(plan.counts.trades) + " trades, " +
             std::to_string(plan.counts.raised) + " new diffs");
    return outcome;
}

Result<> Runner::run(std::span<const DaySlice> slices, std::vector<RunOutcome>& outcomes) {
    constexpr int mostTries = 8;
    RD_CHECK(packInputs());
    for (const DaySlice& slice : slices) {
        // A run is worked out before its transaction, so it starts again if someone changed the feed meanwhile.
        auto outcome = tryOnce(slice);
        for (int tries = 1; !outcome && outcome.error().code == ErrorCode::Conflict && tries < mostTries; ++tries) {
            outcome = tryOnce(slice);
        }
        RD_TRY(RunOutcome stored, std::move(outcome));
        outcomes.push_back(std::move(stored));
    }
    return {};
}

} // namespace recondesk::workflow
