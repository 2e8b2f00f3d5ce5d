#include "workflow/History.h"

#include "domain/Vectors.h"
#include "formats/Container.h"
#include "store/Inputs.h"

namespace recondesk::workflow {

Result<FileSet> storedFiles(store::Database& database, std::int64_t runId, const FeedSettings& settings,
                            Loading loading) {
    RD_TRY(formats::ReadSettings read, readSettingsFor(settings));
    RD_TRY(const auto files, store::filesOf(database, runId));
    FileSet set;
    for (const store::StoredFile& file : files) {
        RD_TRY(auto profile, formats::parseProfile(file.profile));
        RD_TRY(auto bytes, store::openInput(database, file.sha256));
        if (loading == Loading::Whole) {
            std::string text;
            RD_CHECK(bytes->append(0, bytes->size(), text));
            bytes = formats::documentInMemory(file.name, std::move(text)).bytes;
        }
        read.profiles = {std::move(profile)};
        read.encoding = file.encoding;
        RD_TRY(auto table,
               formats::Table::open({file.name, std::move(bytes)}, withStatuses(read, settings.statuses[file.source])));
        set.add(file.source, file.name, std::move(table));
    }
    return set;
}

Result<std::vector<Record>> lookUpOrders(store::Database& database, const FeedSettings& settings,
                                         std::span<const store::RunHead> runs,
                                         std::span<const matching::KeyHash> hashes) {
    std::vector<store::IndexedRun> indexes(runs.size());
    std::ranges::transform(runs, indexes.begin(), &store::RunHead::index);
    RD_TRY(const auto hits, store::probeIndex(database, indexes, hashes));
    std::vector<Record> all;
    for (const store::RunHead& run : runs) {
        const auto hit = hits.find(run.index.id);
        if (hit == hits.end()) {
            continue;
        }
        RD_TRY(const auto positions, store::placesOf(database, run.index, hit->second));
        RD_TRY(const FileSet files, storedFiles(database, run.index.id, settings));
        RD_TRY(auto records,
               files.fetch(positions, {.runDay = run.day, .runId = run.index.id}, FileSet::Lines::Number, 1));
        append(all, std::move(records));
    }
    return all;
}

Result<std::vector<Record>> lookUp(store::Database& database, const FeedSettings& settings,
                                   std::span<const store::RunHead> runs, std::span<const matching::KeyHash> hashes) {
    RD_TRY(auto records, lookUpOrders(database, settings, runs, hashes));
    std::erase_if(records,
                  [&](const Record& record) { return !std::ranges::binary_search(hashes, matching::keyHash(record)); });
    return records;
}

} // namespace recondesk::workflow
