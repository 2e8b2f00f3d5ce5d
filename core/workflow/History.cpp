#include "workflow/History.h"

#include "domain/Parallel.h"
#include "domain/Vectors.h"
#include "formats/Document.h"
#include "store/Inputs.h"
#include "store/Packing.h"

#include <utility>

namespace recondesk::workflow {

Result<FileSet> storedFiles(store::Database& database, std::int64_t runId, const FeedSettings& settings,
                            Loading loading, const formats::ChannelWords& channels) {
    RD_TRY(formats::ReadSettings read, basicReadSettings(settings));
    read.channels = channels;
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
        read.formats = {{std::move(profile)}, false};
        read.encoding = file.encoding;
        RD_TRY(auto table,
               formats::Table::open({.name = file.name, .bytes = std::move(bytes), .totalsChecked = file.totalsChecked},
                                    forSource(read, file.source, settings.statuses)));
        set.add(file.source, file.name, std::move(table), file.originalSha256);
    }
    return set;
}

Result<std::vector<std::vector<store::RunHead>>> seriesOf(store::Database& database,
                                                          std::span<const store::RunHead> runs) {
    std::vector<std::vector<store::RunHead>> series;
    std::vector<std::string> lastFiles;
    for (const store::RunHead& run : runs) {
        RD_TRY(const auto files, store::filesOf(database, run.index.id));
        const auto these = eachOf(
            files, [](const auto& file) { return store::packed(file.source, file.name, file.sha256, file.profile); });
        if (std::exchange(lastFiles, these) != these || series.empty() ||
            run.span.begin < series.back().back().span.end) {
            series.emplace_back();
        }
        series.back().push_back(run);
    }
    return series;
}

Result<StoredDays> readSeries(store::Database& database, const Feed& feed, const formats::ChannelWords& channels,
                              std::span<const store::RunHead> series, Progress& progress) {
    StoredDays days;
    RD_TRY(days.files, storedFiles(database, series.front().index.id, feed.settings, Loading::Whole, channels));
    RD_TRY(matching::RecordSet records, days.files.scan({.threads = defaultThreads()}, progress, feed.id));
    if (series.front().span == TimeSpan::always()) {
        days.records.push_back(std::move(records));
        return days;
    }
    // Every other span takes the rows between two runs.
    std::vector<TimeSpan> spans;
    for (const store::RunHead& run : series) {
        spans.insert(spans.end(), {{spans.empty() ? 0 : spans.back().end, run.span.begin}, run.span});
    }
    spans.push_back({spans.back().end, TimeSpan::always().end});
    std::vector<matching::RecordSet> parts = records.split(spans);
    for (std::size_t index = 1; index < parts.size(); index += 2) {
        days.records.push_back(std::move(parts[index]));
    }
    return days;
}

Result<std::vector<Record>> lookUpOrders(store::Database& database, const FeedSettings& settings,
                                         std::span<const store::RunHead> runs,
                                         std::span<const matching::KeyHash> hashes,
                                         const formats::ChannelWords& channels) {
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
        RD_TRY(const FileSet files, storedFiles(database, run.index.id, settings, Loading::AsNeeded, channels));
        RD_TRY(auto records,
               files.fetch(positions, {.runDay = run.day, .runId = run.index.id}, FileSet::Lines::Number, 1));
        append(all, std::move(records));
    }
    return all;
}

Result<std::vector<Record>> lookUp(store::Database& database, const FeedSettings& settings,
                                   std::span<const store::RunHead> runs, std::span<const matching::KeyHash> hashes,
                                   const formats::ChannelWords& channels) {
    RD_TRY(auto records, lookUpOrders(database, settings, runs, hashes, channels));
    std::erase_if(records,
                  [&](const Record& record) { return !std::ranges::binary_search(hashes, matching::keyHash(record)); });
    return records;
}

} // namespace recondesk::workflow
