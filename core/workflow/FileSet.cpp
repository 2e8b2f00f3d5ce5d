#include "workflow/FileSet.h"

#include "domain/Vectors.h"
#include "formats/SavedProfiles.h"

#include <QStringList>

#include <ranges>

namespace recondesk::workflow {

Result<matching::Rules> rulesFor(const FeedSettings& settings) {
    RD_TRY(Calendar calendar, settings.calendar());
    return matching::Rules{std::move(calendar), settings.graceSeconds, settings.delayWindowSeconds};
}

Result<formats::ReadSettings> basicReadSettings(const FeedSettings& settings) {
    RD_TRY(Calendar calendar, settings.calendar());
    return formats::ReadSettings{.calendar = std::move(calendar), .currency = settings.currency};
}

Result<formats::ReadSettings> readSettingsFor(const FeedSettings& settings, const std::string& profile) {
    RD_TRY(formats::ReadSettings read, basicReadSettings(settings));
    formats::Profiles& profiles = read.formats.profiles;
    RD_TRY(const formats::Profiles saved, formats::savedProfiles());
    profiles.insert_range(profiles.begin(), saved);
    if (!profile.empty()) {
        RD_TRY(auto loaded, formats::loadProfile(profile));
        profiles.insert(profiles.begin(), std::move(loaded));
        read.formats.commonNames = profile != "plain";
    }
    return read;
}

formats::ChannelWords channelWordsOf(const Settings& settings) {
    formats::ChannelWords words;
    for (const Feed& feed : settings.feeds) {
        QStringList names = QString::fromStdString(feed.settings.channelWords).replace(u'，', u',').split(u',');
        const auto id = static_cast<std::int32_t>(feed.id);
        for (const QString& name : names << QString::fromStdString(feed.name)) {
            std::int32_t& named = words.try_emplace(formats::upperCase(name.trimmed().toStdString()), id).first->second;
            named = named == id ? id : 0;
        }
    }
    words.erase("");
    return words;
}

formats::ReadSettings forSource(formats::ReadSettings settings, Source source, const PerSource<StatusMap>& statuses) {
    if (source != Source::Ledger) {
        settings.channels.clear();
    }
    settings.statuses = {statuses[source].begin(), statuses[source].end()};
    return settings;
}

Result<FileSet> FileSet::open(const PerSource<std::vector<std::string>>& paths, const formats::ReadSettings& settings,
                              const PerSource<StatusMap>& statuses) {
    if (paths[Source::Ledger].empty() || paths[Source::Channel].empty()) {
        return fail(ErrorCode::SourceMissing);
    }
    FileSet set;
    for (const Source source : allSources) {
        RD_CHECK(set.add(source, paths[source], forSource(settings, source, statuses)));
    }
    return set;
}

Result<> FileSet::add(Source source, std::span<const std::string> paths, const formats::ReadSettings& settings) {
    RD_TRY(const auto opened, formats::openTables(paths, settings));
    for (const auto& [path, tables] : std::views::zip(paths, opened)) {
        for (const auto& table : tables) {
            add(source, table->document().name.substr(path.find_last_of("/\\") + 1), table);
        }
    }
    if (m_bytes > matching::PackedRecord::mostBytes) {
        return fail(ErrorCode::InputTooLarge, {std::to_string(matching::PackedRecord::mostBytes >> 30)});
    }
    return {};
}

void FileSet::add(Source source, std::string name, std::shared_ptr<const formats::Table> table,
                  std::string originalSha256) {
    const std::uint64_t size = table->document().bytes->size();
    m_files.push_back({source, std::move(name), std::move(table), m_bytes, {}, std::move(originalSha256)});
    m_bytes += size;
}

bool FileSet::threeWay() const {
    return std::ranges::contains(m_files, Source::Upstream, &File::source);
}

Result<matching::RecordSet> FileSet::scan(const formats::ScanOptions& options, Progress& progress,
                                          std::int64_t feedId) {
    progress.begin(Progress::Stage::Reading, m_bytes);
    matching::RecordSet records(options.threads, feedId);
    for (File& file : m_files) {
        const auto sink = [&](unsigned worker, std::span<const RecordView> batch) {
            records.add(worker, file.source, file.base, batch);
        };
        RD_TRY(file.summary, file.table->scan(sink, options, progress));
    }
    return records;
}

Result<std::vector<Record>> FileSet::fetch(std::span<const std::uint64_t> positions, const Origin& origin, Lines lines,
                                           unsigned threads) const {
    std::vector<Record> all;
    all.reserve(positions.size());
    for (const File& file : m_files) {
        std::vector<std::uint64_t> offsets(
            std::ranges::lower_bound(positions, file.base),
            std::ranges::lower_bound(positions, file.base + file.table->document().bytes->size()));
        for (std::uint64_t& offset : offsets) {
            offset -= file.base;
        }
        RD_TRY(std::vector<Record> records, file.table->fetch(offsets, threads));
        if (lines == Lines::Number) {
            RD_CHECK(file.table->lineCounter().number(records));
        }
        for (Record& record : records) {
            record.source = file.source;
            record.origin.runDay = origin.runDay;
            record.origin.runId = origin.runId;
            record.origin.file = static_cast<int>(&file - m_files.data());
        }
        append(all, std::move(records));
    }
    return all;
}

} // namespace recondesk::workflow
