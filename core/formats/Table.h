#pragma once

#include "domain/Progress.h"
#include "formats/ChunkReader.h"
#include "formats/Conventions.h"

#include <span>

namespace recondesk::formats {

struct ReadSettings {
    Calendar calendar;
    Currency currency; ///< Of rows that name none.
    Profiles profiles = builtInProfiles();
    std::string encoding; ///< If it is already known.
    ChannelWords channels;
};

struct ScanOptions {
    unsigned threads = 1;
    bool ignoreTotals = false;
    std::size_t chunkBytes = std::size_t{1} << 18; ///< Fits a core's cache, with its tokens.
};

struct ScanSummary {
    std::int64_t rows = 0;
    bool totalsChecked = false;
};

/// Takes records a batch at a time, from several threads at once. With one thread they come in the file's order.
using RecordSink = std::function<void(unsigned worker, std::span<const RecordView> records)>;

/// A delimited file whose header has been recognised.
class Table {
public:
    static Result<std::shared_ptr<const Table>> open(Document document, const ReadSettings& settings);
    Table(Document document, Layout layout, const ReadSettings& settings);

    const Document& document() const { return m_document; }
    const Layout& layout() const { return m_layout; }
    /// After a scan, the encoding to open this file with again; empty for plain ASCII.
    std::string encoding() const { return m_conventions.encodingSoFar(); }

    /// Reads every row and checks the file's own totals. On failure, what the sink took must be thrown away.
    Result<ScanSummary> scan(const RecordSink& sink, const ScanOptions& options, Progress& progress) const;

    /// Reads again, whole, the rows that a scan found at these offsets, which must be in rising order.
    Result<std::vector<Record>> fetch(std::span<const std::uint64_t> offsets, unsigned threads) const;
    LineCounter lineCounter() const { return {*m_document.bytes, m_layout.dialect.lineEnd}; }

    /// Each column's name and value in a record's row.
    std::vector<std::pair<std::string, std::string>> cellsOf(const Record& record) const;

private:
    Result<> fetchInto(std::span<const std::uint64_t> offsets, Record* into) const;
    Failure refusal(std::vector<Fault> faults) const;

    Document m_document;
    Layout m_layout;
    Calendar m_calendar;
    Currency m_currency;
    ChannelWords m_channels;
    Conventions m_conventions;
};

using Tables = std::vector<std::shared_ptr<const Table>>;

/// The table in a file, or those in an archive.
Result<Tables> openTables(const std::string& path, const ReadSettings& settings);

} // namespace recondesk::formats
