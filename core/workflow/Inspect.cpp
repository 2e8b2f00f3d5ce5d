#include "workflow/Inspect.h"

#include "domain/Parallel.h"
#include "formats/Container.h"
#include "formats/Summary.h"
#include "formats/TotalsTable.h"
#include "workflow/FileSet.h"

#include <array>

namespace recondesk::workflow {
namespace {

std::optional<Source> sourceNamedBy(const std::string& path) {
    constexpr auto hints = std::to_array<std::pair<std::string_view, Source>>({
        {"LEDGER", Source::Ledger},
        {"BOOK", Source::Ledger},
        {"账务", Source::Ledger},
        {"台账", Source::Ledger},
        {"我方", Source::Ledger},
        {"账簿", Source::Ledger},
        {"CHANNEL", Source::Channel},
        {"STATEMENT", Source::Channel},
        {"BILL", Source::Channel},
        {"渠道", Source::Channel},
        {"账单", Source::Channel},
        {"UPSTREAM", Source::Upstream},
        {"ORDER", Source::Upstream},
        {"订单", Source::Upstream},
        {"上游", Source::Upstream},
    });
    const std::string name = formats::upperCase(path.substr(path.find_last_of("/\\") + 1));
    for (const auto& [word, source] : hints) {
        if (name.contains(word)) {
            return source;
        }
    }
    return std::nullopt;
}

struct alignas(64) Sums {
    std::map<Day, DayRows> rowsByDay;
    MoneySums moved;
    MoneySums fees;
};

bool isSummary(const std::string& path, const formats::ReadSettings& settings) {
    const auto documents = formats::openDocuments(path);
    return documents && documents->size() == 1 &&
           std::ranges::any_of(settings.formats.profiles, [&](const auto& profile) {
               return formats::Summary::isOne(documents->front(), *profile);
           });
}

} // namespace

Result<FileSummary> inspectFile(const std::string& path, const FeedSettings& settings, Progress& progress) {
    RD_TRY(const formats::ReadSettings read, readSettingsFor(settings));
    const auto tables = formats::openRecordsOrTotals(path, read);
    if (!tables && tables.error().code == ErrorCode::ArchiveWithoutTable && isSummary(path, read)) {
        return FileSummary{.format = "summary", .source = Source::Channel, .isSummary = true};
    }
    RD_TRY(FileSummary summary,
           tables.and_then([&](const auto& each) { return summarise(each, read.calendar, progress); }));
    summary.source = summary.source ? summary.source : sourceNamedBy(path);
    return summary;
}

Result<FileSummary> summarise(const formats::Tables& tables, const Calendar& calendar, Progress& progress) {
    const formats::Profile& profile = *tables.front()->layout().profile;
    FileSummary summary{.format = profile.name, .source = profile.source, .totalsChecked = true};
    std::vector<Sums> sums(defaultThreads());
    const auto sink = [&](unsigned worker, std::span<const RecordView> batch) {
        for (const RecordView& record : batch) {
            constexpr std::int64_t hour = 3600;
            const bool daytime = calendar.dayOf(record.time - hour) == calendar.dayOf(record.time + hour);
            sums[worker].rowsByDay[calendar.dayOf(record.time)] += {1, daytime ? 1 : 0};
            if (record.moved()) {
                sums[worker].moved.add(record.signedAmount());
                if (record.feeMinor) {
                    sums[worker].fees.add({*record.feeMinor, record.currency});
                }
            }
        }
    };
    for (const auto& table : tables) {
        if (formats::isTotals(*table)) {
            RD_TRY(const auto rows, formats::readTotals(*table, calendar, progress));
            for (const formats::TotalsRow& row : rows) {
                sums.front().rowsByDay[row.day] += {1, 1};
                sums.front().moved.add(row.amount);
            }
            summary.rows += std::ssize(rows);
            summary.totalsOnly = true;
            summary.totalsChecked = false;
            continue;
        }
        progress.begin(Progress::Stage::Reading, table->document().bytes->size());
        RD_TRY(const formats::ScanSummary scanned, table->scan(sink, {.threads = defaultThreads()}, progress));
        summary.rows += scanned.rows;
        summary.leftOut += scanned.leftOut;
        summary.totalsChecked = summary.totalsChecked && scanned.totalsChecked;
    }
    MoneySums moved;
    MoneySums fees;
    for (const Sums& part : sums) {
        moved.add(part.moved);
        fees.add(part.fees);
        for (const auto& [day, rows] : part.rowsByDay) {
            summary.rowsByDay[day] += rows;
        }
    }
    RD_TRY(summary.totals, moved.totals());
    RD_TRY(summary.fees, fees.totals());
    return summary;
}

std::optional<DayRange> suggestDays(const std::vector<std::pair<Source, FileSummary>>& files) {
    // The statement says which days are being reconciled; ledger exports often reach further.
    const bool hasStatement = std::ranges::any_of(
        files, [](const auto& file) { return file.first == Source::Channel && file.second.rows > 0; });
    std::map<Day, DayRows> rowsByDay;
    std::int64_t busiest = 0;
    for (const auto& [source, file] : files) {
        for (const auto& [day, rows] : file.rowsByDay) {
            if (source == Source::Channel || !hasStatement) {
                rowsByDay[day] += rows;
                busiest = std::max(busiest, rowsByDay[day].all);
            }
        }
    }
    constexpr std::int64_t strayShare = 5;
    std::optional<DayRange> range;
    for (const auto& [day, rows] : rowsByDay) {
        if (rows.all * strayShare > busiest) {
            range = {range ? range->from : day, day};
        }
    }
    // A quiet weekend at either end belongs to the range too.
    while (range && rowsByDay[range->from + -1].daytime > 0) {
        range->from = range->from + -1;
    }
    while (range && rowsByDay[range->to + 1].daytime > 0) {
        range->to = range->to + 1;
    }
    return range;
}

} // namespace recondesk::workflow
