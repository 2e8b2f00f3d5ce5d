#include "workflow/RunInputs.h"

#include "domain/Parallel.h"
#include "domain/Vectors.h"
#include "store/Packing.h"

#include <xxhash.h>

namespace recondesk::workflow {

Result<RunInputs> RunInputs::of(store::Database& database, const FileSet& set, unsigned threads, Progress& progress) {
    const auto bytesOf = [&](std::size_t index) -> auto& { return *set.files()[index].table->document().bytes; };
    progress.begin(Progress::Stage::Storing, 2 * set.bytes());
    RunInputs inputs;
    inputs.files.resize(set.files().size());
    RD_CHECK(forEachIndex(inputs.files.size(), threads, [&](std::size_t index, unsigned) -> Result<> {
        const auto& [source, name, table, base, summary, originalSha256] = set.files()[index];
        RD_TRY(std::string sha256, store::sha256Of(bytesOf(index), progress));
        const formats::Profile& profile = *table->layout().profile;
        inputs.files[index] = {
            {source, name, profile.name, std::move(sha256), bytesOf(index).size(), summary.rows, summary.totalsChecked},
            profile.json,
            table->encoding(),
            originalSha256};
        return {};
    }));
    const auto keep = [&](const ByteSource& bytes, const std::string& sha256) -> Result<> {
        RD_TRY(const bool known, store::hasInput(database, sha256));
        if (!known && !std::ranges::contains(inputs.unstored, sha256, &store::PackedInput::sha256)) {
            RD_TRY(inputs.unstored.emplace_back(), store::packInput(bytes, sha256, threads, progress));
        }
        return bytes.checkUnchanged();
    };
    for (std::size_t index = 0; index < inputs.files.size(); ++index) {
        store::StoredFile& file = inputs.files[index];
        RD_CHECK(keep(bytesOf(index), file.sha256));
        if (const auto& original = set.files()[index].table->document().original) {
            RD_TRY(file.originalSha256, store::sha256Of(*original, progress));
            RD_CHECK(keep(*original, file.originalSha256));
        }
        inputs.namesChannels =
            inputs.namesChannels || (file.source == Source::Ledger &&
                                     set.files()[index].table->layout().columnOf(Field::Channel) != formats::noColumn);
    }
    return inputs;
}

std::string RunInputs::digest(TimeSpan span, const FeedSettings& settings, const formats::ChannelWords& channels,
                              const FieldValues& more) const {
    auto contents = eachOf(
        files, [](const store::StoredFile& file) { return store::packed(file.source, file.sha256, file.profile); });
    std::ranges::sort(contents);
    return store::Sha256()
        .add(store::packed(contents, span.begin, span.end, settings.graceSeconds, settings.delayWindowSeconds,
                           settings.dueWeekdays, settings.statuses.values, settings.periodByLedger,
                           namesChannels ? channels : formats::ChannelWords(), more))
        .finish();
}

std::uint64_t fingerprintOf(const matching::RecordSet& records) {
    std::uint64_t sum = 0;
    std::vector<const matching::PackedRecord*> listed;
    for (std::size_t partition = 0; partition < matching::RecordSet::partitionCount; ++partition) {
        records.list(partition, listed);
        for (const matching::PackedRecord* record : listed) {
            const std::array<std::int64_t, 5> facts{
                std::bit_cast<std::int64_t>(record->hash), record->signedMinor(), record->feeMinor,
                static_cast<std::int64_t>(record->source * 2 + (record->moved() ? 1 : 0)),
                std::ranges::fold_left(Currency::fromIndex(record->currency).code(), std::int64_t{0},
                                       [](auto code, char letter) { return code * 256 + letter; })};
            sum += XXH3_64bits(facts.data(), sizeof facts);
        }
    }
    return sum;
}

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

} // namespace recondesk::workflow
