#include "formats/Table.h"

#include "domain/Parallel.h"
#include "formats/Limits.h"
#include "formats/RowParser.h"
#include "formats/Summary.h"

namespace recondesk::formats {
namespace {

/// One thread's part of a scan.
class ChunkScanner {
public:
    ChunkScanner(RowParser parser, const RecordSink& sink, unsigned worker)
        : m_parser(std::move(parser)), m_sink(sink), m_worker(worker) {}

    std::vector<Fault> scan(const Chunk& chunk) {
        std::vector<Fault> faults;
        const bool goodBytes = chunk.rows.isAscii() || m_parser.cells().checkBytes(chunk.text);
        for (std::size_t index = 0; index < chunk.rows.rowCount() && faults.size() < limits::reportedFaults; ++index) {
            const RowCells row = chunk.rows.row(index);
            RecordView& record = m_batch[m_filled];
            record.offset = chunk.offset + row.offsetOf(0);
            if (!goodBytes) [[unlikely]] {
                if (auto checked = m_parser.cells().checkBytes(row.whole()); !checked) {
                    faults.push_back({record.offset, std::move(checked.error())});
                    continue;
                }
            }
            const RowParser::Outcome outcome = m_parser.parse(row, record);
            if (outcome == RowParser::Outcome::Bad) {
                faults.push_back({record.offset, std::move(m_parser.cells().error())});
            } else if (outcome == RowParser::Outcome::LeftOut) {
                ++m_leftOut;
            } else if (outcome == RowParser::Outcome::Record && ++m_filled == m_batch.size()) {
                flush();
            }
        }
        flush();
        return faults;
    }

    RowParser& parser() { return m_parser; }
    std::int64_t rows() const { return m_rows; }
    std::int64_t leftOut() const { return m_leftOut; }

private:
    void flush() {
        m_sink(m_worker, std::span(m_batch).first(m_filled));
        m_rows += static_cast<std::int64_t>(m_filled);
        m_filled = 0;
        m_parser.cells().forget();
    }

    RowParser m_parser;
    const RecordSink& m_sink;
    unsigned m_worker;
    std::array<RecordView, 64> m_batch;
    std::size_t m_filled = 0;
    std::int64_t m_rows = 0;
    std::int64_t m_leftOut = 0;
};

Layout withStatuses(Layout layout, const std::map<std::string, State>& statuses) {
    if (!statuses.empty()) {
        auto profile = std::make_shared<Profile>(*layout.profile);
        for (RowRule& rule : profile->rules) {
            for (const auto& [word, state] : statuses) {
                rule.states[word] = state;
            }
        }
        layout.dialect.cellStarts = profile->cellStarts;
        layout.profile = std::move(profile);
    }
    return layout;
}

} // namespace

Table::Table(Document document, Layout layout, const ReadSettings& settings, std::shared_ptr<Summary> summary)
    : m_document(std::move(document)), m_layout(withStatuses(std::move(layout), settings.statuses)),
      m_calendar(settings.calendar), m_currency(settings.currency), m_channels(settings.channels),
      m_conventions(m_document, m_layout), m_summary(std::move(summary)) {}

Result<std::shared_ptr<const Table>> Table::open(Document document, const ReadSettings& settings) {
    RD_TRY(Layout layout, recognise(document, settings.formats, settings.encoding));
    return std::make_shared<const Table>(std::move(document), std::move(layout), settings);
}

Result<ScanSummary> Table::scan(const RecordSink& sink, const ScanOptions& options, Progress& progress) const {
    RowParser trailerParser(m_layout, m_conventions, m_calendar, m_currency, m_channels);
    RD_TRY(Trailer trailer, readTrailer(m_document, m_layout, trailerParser.cells(), trailerParser.times()));
    std::vector<StatedTotal> measured = trailer.totals;
    for (const TotalRule& rule : m_summary ? m_layout.profile->summary.totals : std::span<const TotalRule>()) {
        measured.push_back(StatedTotal::of(rule, m_layout));
    }
    ChunkReader reader(*m_document.bytes, m_layout.dialect, m_layout.bodyBegin, trailer.bodyEnd, options.chunkBytes);
    std::mutex mutex;
    std::vector<Fault> faults;
    ControlSums sums;
    ScanSummary summary;

    const std::uint64_t chunks = (trailer.bodyEnd - m_layout.bodyBegin) / options.chunkBytes + 1;
    onThreads(static_cast<unsigned>(std::min<std::uint64_t>(options.threads, chunks)), [&](unsigned worker) {
        ChunkScanner scanner({m_layout, m_conventions, m_calendar, m_currency, m_channels}, sink, worker);
        if (!options.ignoreTotals) {
            scanner.parser().check(measured);
        }
        Chunk chunk(m_layout.dialect);
        for (bool more = true; more && !progress.cancelled();) {
            const FaultOr<bool> got = reader.next(chunk);
            more = got.value_or(false);
            const std::vector<Fault> found = more ? scanner.scan(chunk) : std::vector<Fault>();
            progress.advance(more ? chunk.text.size() : 0);
            const std::scoped_lock lock(mutex);
            faults.insert(faults.end(), found.begin(), found.end());
            if (!got) {
                faults.push_back(got.error());
            }
            more = more && faults.size() < limits::reportedFaults;
        }
        const std::scoped_lock lock(mutex);
        sums.add(scanner.parser().sums());
        summary.rows += scanner.rows();
        summary.leftOut += scanner.leftOut();
    });
    RD_CHECK(progress.stopIfCancelled());
    RD_CHECK(m_document.bytes->checkUnchanged());
    if (trailer.fault && !options.ignoreTotals) {
        faults.push_back(*trailer.fault);
    }
    if (!faults.empty()) {
        return refusal(std::move(faults));
    }
    if (!options.ignoreTotals) {
        RD_CHECK(checkControls(trailer, sums));
        summary.totalsChecked =
            m_document.totalsChecked || m_layout.profile->netsToZero || !measured.empty() || sums.steps.size() > 1;
    }
    return summary;
}

Result<> Table::checkControls(const Trailer& trailer, const ControlSums& sums) const {
    if (!m_document.totalFaults.empty()) {
        return failWithAll(m_document.totalFaults, m_document.name);
    }
    std::vector<Fault> faults = compareTotals(trailer.totals, sums);
    faults.append_range(checkBalances(sums.steps));
    RD_TRY(const std::vector<Money> left, sums.balance.totals());
    for (const Money& money : left) {
        if (money.minor != 0) {
            const std::string sum = money.text();
            faults.push_back(
                {trailer.bodyEnd - 1,
                 {ErrorCode::TotalMismatch,
                  {"net " + std::string(money.currency.code()), "0", sum, sum.substr(money.minor < 0 ? 1 : 0)}}});
        }
    }
    if (!faults.empty()) {
        return refusal(std::move(faults));
    }
    return m_summary ? m_summary->take(this, std::span(sums.totals).subspan(trailer.totals.size()),
                                       m_layout.profile->summary.mayLeaveOut)
                     : Result<>();
}

Failure Table::refusal(std::vector<Fault> faults) const {
    std::ranges::stable_sort(faults, {}, &Fault::offset);
    faults.resize(std::min(faults.size(), limits::reportedFaults));
    LineCounter lines = lineCounter();
    std::vector<Error> errors;
    for (Fault& fault : faults) {
        fault.error.line = lines.lineAt(fault.offset).value_or(0);
        errors.push_back(std::move(fault.error));
    }
    return failWithAll(std::move(errors), m_document.name);
}

Result<> Table::fetchInto(std::span<const std::uint64_t> offsets, Record* into) const {
    constexpr std::size_t usualRow = 512;
    constexpr std::uint64_t widestGap = 2048;
    RowParser parser(m_layout, m_conventions, m_calendar, m_currency, m_channels);
    Chunk chunk(m_layout.dialect);
    while (!offsets.empty()) {
        // Rows that lie close together are read in one go.
        const auto far =
            std::ranges::adjacent_find(offsets, [](auto left, auto right) { return right - left > widestGap; });
        const std::uint64_t reach = (far == offsets.end() ? offsets.back() : *far) - offsets.front() + usualRow;
        ChunkReader reader(*m_document.bytes, m_layout.dialect, offsets.front(), m_document.bytes->size(), reach);
        const FaultOr<bool> got = reader.next(chunk);
        if (!got || !*got) {
            return got ? failIn(m_document.name, ErrorCode::FileChanged) : Failure(got.error().error);
        }
        for (std::size_t index = 0; index < chunk.rows.rowCount() && !offsets.empty(); ++index) {
            const RowCells row = chunk.rows.row(index);
            if (chunk.offset + row.offsetOf(0) != offsets.front()) {
                continue;
            }
            RecordView view;
            if (parser.parse(row, view) != RowParser::Outcome::Record) {
                return failIn(m_document.name, ErrorCode::FileChanged);
            }
            std::string_view whole = row.whole();
            whole.remove_suffix(whole.ends_with('\r') ? 1 : 0);
            Record& record = *into++;
            static_cast<Facts&>(record) = static_cast<const Facts&>(view);
            record.tradeNo = view.tradeNo;
            record.refundNo = view.refundNo;
            record.serial = view.serial;
            record.status = view.status;
            RD_TRY(record.voucherNo, parser.voucherNo(row));
            record.origin.offset = offsets.front();
            RD_TRY(record.origin.text, parser.cells().decoded(whole));
            offsets = offsets.subspan(1);
        }
        parser.cells().forget();
    }
    return {};
}

Result<std::vector<Record>> Table::fetch(std::span<const std::uint64_t> offsets, unsigned threads) const {
    constexpr std::size_t slice = 256;
    std::vector<Record> records(offsets.size());
    RD_CHECK(forEachIndex((offsets.size() + slice - 1) / slice, threads, [&](std::size_t index, unsigned) {
        const std::size_t first = index * slice;
        return fetchInto(offsets.subspan(first, std::min(slice, offsets.size() - first)), &records[first]);
    }));
    RD_CHECK(m_document.bytes->checkUnchanged());
    return records;
}

std::vector<std::pair<std::string, std::string>> Table::cellsOf(const Record& record) const {
    // Fixed widths count the bytes of the file's own encoding.
    const std::string encoding =
        m_layout.dialect.isFixed() && !isAscii(record.origin.text) ? m_conventions.encoding().value_or("") : "";
    const std::string text =
        (encoding.empty() ? record.origin.text : encode(record.origin.text, encoding.c_str())) + '\n';
    Dialect dialect = m_layout.dialect;
    dialect.lineEnd = '\n';
    Tokenizer tokenizer(dialect);
    tokenizer.tokenize(text);
    std::vector<std::pair<std::string, std::string>> cells;
    std::vector<std::uint32_t> starts;
    if (tokenizer.rowCount() > 0) {
        const RowCells row = m_layout.fitted(tokenizer.row(0), starts);
        for (std::size_t column = m_layout.statesLines() ? 1 : 0;
             column < std::min(row.size(), m_layout.columns.size()); ++column) {
            cells.emplace_back(m_layout.columns[column], encoding.empty()
                                                             ? cleanCell(row[column])
                                                             : cleanCell(decodeLoosely(row[column], encoding)));
        }
    }
    return cells;
}

} // namespace recondesk::formats
