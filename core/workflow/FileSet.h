#pragma once

#include "domain/Settings.h"
#include "formats/Table.h"
#include "matching/RecordSet.h"
#include "matching/Rules.h"

namespace recondesk::workflow {

Result<matching::Rules> rulesFor(const FeedSettings& settings);

/// With only the built-in formats.
Result<formats::ReadSettings> basicReadSettings(const FeedSettings& settings);
/// `profile`, a name or a path, is tried before the saved ones, and those before the built-in ones. It may be empty.
Result<formats::ReadSettings> readSettingsFor(const FeedSettings& settings, const std::string& profile = {});

/// A word that two feeds answer to names neither.
formats::ChannelWords channelWordsOf(const Settings& settings);
/// With a feed's own status words before those of each format. Only a ledger's channel column is read.
formats::ReadSettings forSource(formats::ReadSettings settings, Source source, const PerSource<StatusMap>& statuses);

/// The files of one match or run, laid end to end so that one number says where any row is.
class FileSet {
public:
    struct File {
        Source source = Source::Ledger;
        std::string name; ///< Without its folder.
        std::shared_ptr<const formats::Table> table;
        std::uint64_t base = 0;
        formats::ScanSummary summary;
        std::string originalSha256; ///< If it is read from the workspace, which has what it was made from.
    };

    /// Needs a ledger and a channel.
    static Result<FileSet> open(const PerSource<std::vector<std::string>>& paths, const formats::ReadSettings& settings,
                                const PerSource<StatusMap>& statuses = {});
    Result<> add(Source source, std::span<const std::string> paths, const formats::ReadSettings& settings);
    void add(Source source, std::string name, std::shared_ptr<const formats::Table> table,
             std::string originalSha256 = {});

    const std::vector<File>& files() const { return m_files; }
    std::uint64_t bytes() const { return m_bytes; }
    bool threeWay() const;

    Result<matching::RecordSet> scan(const formats::ScanOptions& options, Progress& progress, std::int64_t feedId = 0);

    enum class Lines : std::uint8_t { Skip, Number };
    /// The whole records at these sorted positions. Their origins start from `origin`.
    Result<std::vector<Record>> fetch(std::span<const std::uint64_t> positions, const Origin& origin, Lines lines,
                                      unsigned threads) const;

private:
    std::vector<File> m_files;
    std::uint64_t m_bytes = 0;
};

} // namespace recondesk::workflow
