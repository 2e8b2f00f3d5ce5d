#pragma once

#include "domain/Progress.h"
#include "formats/ChunkReader.h"
#include "formats/Conventions.h"
#include "formats/Recognition.h"

#include <span>

namespace recondesk::formats {

class Summary;
struct ControlSums;
struct Trailer;

struct ReadSettings {
    Calendar calendar;
    Currency currency; ///< Of rows that name none.
    Formats formats;
    std::map<std::string, State> statuses; ///< A feed's own words, in upper case, which come before a format's.
    std::string encoding;                  ///< If it is already known.
    ChannelWords channels;
};

struct ScanOptions {
    unsigned threads = 1;
    bool ignoreTotals = false;
    std::size_t chunkBytes = std::size_t{1} << 18; ///< Fits a core's cache, with its tokens.
};

struct ScanSummary {
    std::int64_t rows = 0;
    std::int64_t leftOut = 0; ///< By a filter.
    bool totalsChecked = false;
};

/// Takes records a batch at a time, from several threads at once. With one thread they come in the file's order.
using RecordSink = std::function<void(unsigned worker, std::span<const RecordView> records)>;

/// A table whose header has been recognised.
class Table {
public:
    static Result<std::shared_ptr<const Table>> open(Document document, const ReadSettings& settings);
    Table(Document document, Layout layout, const ReadSettings& settings, std::shared_ptr<Summary> summary = {});

    const Document& document() const { return m_document; }
    const Layout& layout() const { return m_layout; }
    /// After a scan, the encoding to open this file with again; empty for plain ASCII.
    std::string encoding() const { return m_conventions.encodingSoFar(); }

    /// Reads every row and checks the file's own totals. On failure, what the sink took must be thrown away.
    Result<ScanSummary> scan(const RecordSink& sink, const ScanOptions& options, Progress& progress) const;

    /// Reads again, whole, the rows that a scan found at these offsets, which must be in rising order.
    Result<std::vector<Record>> fetch(std::span<const std::uint64_t> offsets, unsigned threads) const;
    LineCounter lineCounter() const { return {*m_document.bytes, m_layout.dialect.lineEnd, m_layout.statesLines()}; }

    /// Each column's name and value in a record's row.
    std::vector<std::pair<std::string, std::string>> cellsOf(const Record& record) const;

private:
    Result<> fetchInto(std::span<const std::uint64_t> offsets, Record* into) const;
    Result<> checkControls(const Trailer& trailer, const ControlSums& sums) const;
    Failure refusal(std::vector<Fault> faults) const;

    Document m_document;
    Layout m_layout;
    Calendar m_calendar;
    Currency m_currency;
    ChannelWords m_channels;
    Conventions m_conventions;
    std::shared_ptr<Summary> m_summary;
};

using Tables = std::vector<std::shared_ptr<const Table>>;

/// The tables of one source's files, in their order. Summaries are checked against the tables of their own archive,
/// or if they are loose, against the loose ones.
Result<std::vector<Tables>> openTables(std::span<const std::string> paths, const ReadSettings& settings);
Result<Tables> openTables(const std::string& path, const ReadSettings& settings);
Result<Tables> tablesIn(const Document& file, const ReadSettings& settings);

} // namespace recondesk::formats
