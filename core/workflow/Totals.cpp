#include "workflow/Totals.h"

#include "domain/Parallel.h"
#include "formats/TotalsTable.h"
#include "workflow/FileSet.h"

#include <set>
#include <unordered_map>

namespace recondesk::workflow {
namespace {

constexpr int hoursPerDay = 24;

struct Sum {
    WideSum count = 0;
    WideSum minor = 0;

    void operator+=(const Sum& more) {
        count += more.count;
        minor += more.minor;
    }
};

/// One side's day in one currency.
struct DaySums {
    Sum whole;
    std::map<int, Sum> hours; ///< Empty if it is given only as a whole.
    std::set<int> stated;     ///< The hours that a table of totals gives.

    bool givenWhole = false;
};
using DayKey = std::pair<Day, Currency>;
using Side = std::map<DayKey, DaySums>;

/// A stated total is all that there is of its day or hour, so nothing else may add to it.
bool add(DaySums& day, std::optional<int> hour, Sum sum, bool stated) {
    if (day.givenWhole || (!hour && !day.hours.empty()) ||
        (hour && (stated ? day.hours.contains(*hour) : day.stated.contains(*hour)))) {
        return false;
    }
    day.whole += sum;
    day.givenWhole = !hour;
    if (hour) {
        day.hours[*hour] += sum;
    }
    if (hour && stated) {
        day.stated.insert(*hour);
    }
    return true;
}

Failure overlap(const formats::Table& table, Day day, std::optional<int> hour, std::int64_t line) {
    return Failure(Error{ErrorCode::TotalsOverlap, {HourRange::of(day, hour).text()}, table.document().name, line});
}

Result<> addTotals(const formats::Table& table, const Calendar& calendar, Side& side, Progress& progress) {
    RD_TRY(const auto rows, formats::readTotals(table, calendar, progress));
    for (const formats::TotalsRow& row : rows) {
        if (!add(side[{row.day, row.amount.currency}], row.hour, {row.count, row.amount.minor}, true)) {
            return overlap(table, row.day, row.hour, row.line);
        }
    }
    return {};
}

Result<> addRecords(const formats::Table& table, const Calendar& calendar, Side& side, Progress& progress) {
    // By the minute and the currency, so that the calendar is asked once a minute and not once a row.
    constexpr std::int64_t currencies = 256;
    std::vector<std::unordered_map<std::int64_t, Sum>> parts(defaultThreads());
    const auto sink = [&](unsigned worker, std::span<const RecordView> batch) {
        for (const RecordView& record : batch) {
            if (record.moved() && record.kind != RowKind::Other) {
                parts[worker][record.time / 60 * currencies + record.currency.index()] += {1, record.signedMinor()};
            }
        }
    };
    RD_CHECK(table.scan(sink, {.threads = defaultThreads()}, progress));
    for (const auto& part : parts) {
        for (const auto& [key, sum] : part) {
            const Instant time = key / currencies * 60;
            const DayKey day{calendar.dayOf(time), Currency::fromIndex(static_cast<std::uint8_t>(key % currencies))};
            if (const int hour = formats::hourOf(time, calendar); !add(side[day], hour, sum, false)) {
                return overlap(table, day.first, {}, 0);
            }
        }
    }
    return {};
}

Result<Side> readSide(std::span<const std::string> paths, const formats::ReadSettings& settings, Progress& progress) {
    Side side;
    for (const std::string& path : paths) {
        RD_TRY(const formats::Tables tables, formats::openRecordsOrTotals(path, settings));
        for (const auto& table : tables) {
            progress.begin(Progress::Stage::Reading, table->document().bytes->size());
            RD_CHECK((formats::isTotals(*table) ? addTotals : addRecords)(*table, settings.calendar, side, progress));
        }
    }
    return side;
}

Result<TotalsLine> lineOf(const DayKey& key, std::optional<int> hour, const Sum& ledger, const Sum& channel) {
    TotalsLine line{key.first, key.second, hour};
    const Sum gap{channel.count - ledger.count, channel.minor - ledger.minor};
    for (const auto& [total, sum] : {std::pair{&line.ledger, ledger}, {&line.channel, channel}, {&line.gap, gap}}) {
        RD_TRY(total->count, narrow(sum.count));
        RD_TRY(total->amountMinor, narrow(sum.minor));
    }
    line.differs = line.gap != Total();
    return line;
}

/// Adds the day's lines, and the hours that differ to `doubtful`.
Result<> compare(const DayKey& key, DaySums& ledger, DaySums& channel, std::vector<TotalsLine>& lines,
                 std::set<std::pair<Day, int>>& doubtful) {
    const std::size_t whole = lines.size();
    RD_TRY(lines.emplace_back(), lineOf(key, {}, ledger.whole, channel.whole));
    const bool hourly = !ledger.hours.empty() && !channel.hours.empty();
    for (int hour = 0; hour < hoursPerDay; ++hour) {
        if (hourly) {
            if (!ledger.hours.contains(hour) && !channel.hours.contains(hour)) {
                continue;
            }
            RD_TRY(lines.emplace_back(), lineOf(key, hour, ledger.hours[hour], channel.hours[hour]));
        }
        if (lines.back().differs) {
            lines[whole].differs = true;
            doubtful.emplace(key.first, hour);
        }
    }
    return {};
}

} // namespace

std::string HourRange::text() const {
    const auto clock = [](int hour) { return (hour < 10 ? "0" : "") + std::to_string(hour) + ":00"; };
    return toHour - fromHour == hoursPerDay ? day.text() : day.text() + ' ' + clock(fromHour) + "–" + clock(toHour);
}

Result<TotalsCheck> checkTotals(const PerSource<std::vector<std::string>>& paths, const FeedSettings& settings,
                                Progress& progress) {
    if (paths[Source::Ledger].empty() || paths[Source::Channel].empty()) {
        return fail(ErrorCode::SourceMissing);
    }
    RD_TRY(const formats::ReadSettings read, readSettingsFor(settings));
    PerSource<Side> sides;
    std::set<DayKey> keys;
    for (const Source source : {Source::Ledger, Source::Channel}) {
        RD_TRY(sides[source], readSide(paths[source], forSource(read, source, settings.statuses), progress));
        for (const auto& [key, sums] : sides[source]) {
            keys.insert(key);
        }
    }
    TotalsCheck check;
    std::set<std::pair<Day, int>> doubtful;
    for (const DayKey& key : keys) {
        check.days += check.lines.empty() || check.lines.back().day != key.first ? 1 : 0;
        RD_CHECK(compare(key, sides[Source::Ledger][key], sides[Source::Channel][key], check.lines, doubtful));
    }
    for (const auto& [day, hour] : doubtful) {
        const bool sameDay = !check.toMatch.empty() && check.toMatch.back().day == day;
        check.differingDays += sameDay ? 0 : 1;
        if (!sameDay || check.toMatch.back().toHour != hour) {
            check.toMatch.push_back({day, hour});
        }
        check.toMatch.back().toHour = hour + 1;
    }
    return check;
}

} // namespace recondesk::workflow
