#include "formats/TotalsTable.h"

#include "domain/Vectors.h"

#include <QRegularExpression>

namespace recondesk::formats {
namespace {

/// The one table reader reads totals too: the count stands in the trade number's place, the hour in the status's.
const std::shared_ptr<const Profile>& totalsProfile() {
    static const auto profile = parseProfile(R"json({"name": "totals", "columns": {
        "trade_no": ["count", "笔数", "交易笔数", "总笔数", "交易总笔数", "成功笔数", "订单数", "总交易单数"],
        "amount": ["amount", "金额", "金额(元)", "交易金额", "交易金额(元)", "总金额", "总金额(元)", "交易总金额", "净额"],
        "time": ["date", "day", "日期", "交易日期", "账单日期", "对账日期", "业务日期", "清算日期", "time", "时间", "交易时间"],
        "status": ["hour", "小时", "时段", "时间段", "交易时段", "time", "时间", "交易时间"],
        "currency": ["currency", "币种", "货币", "货币种类"]}})json")
                                    .value();
    return profile;
}

/// 9, 09:00, 9时, or one hour's range, such as 09:00-10:00 or 9:00~9:59.
std::optional<int> hourNamed(const std::string& text) {
    static const QRegularExpression pattern(
        R"(^([01]?\d|2[0-3])(?::00(?::00)?|时|点)?(?: ?[-–—~至] ?(\d\d?)(?:(:59(?::59)?)|:00(?::00)?|时|点)?)?$)");
    const auto match = pattern.match(QString::fromStdString(halfWidth(text)));
    const int hour = match.captured(1).toInt();
    const int end = match.captured(2).toInt() + (match.capturedLength(3) > 0 ? 1 : 0);
    const bool oneHour = match.capturedLength(2) == 0 || end == hour + 1 || end == (hour + 1) % 24;
    return match.hasMatch() && oneHour ? std::optional(hour) : std::nullopt;
}

std::optional<std::int64_t> countIn(const std::string& text) {
    static const QRegularExpression pattern(R"(^(\d{1,15}|\d{1,3}(?:[,. ']\d{3}){1,4})(?:[.,]00?)? ?笔?$)");
    static const QRegularExpression separators(R"(\D)");
    const auto match = pattern.match(QString::fromStdString(halfWidth(text)));
    return match.hasMatch() ? std::optional<std::int64_t>(match.captured(1).remove(separators).toLongLong())
                            : std::nullopt;
}

Day dateOf(Instant time, const Calendar& calendar) {
    return Day::parse(calendar.localText(time).substr(0, 10)).value_or(Day());
}

/// Without a column of hours, a table is by the hour if it has one date with several times.
bool datesGiveHours(std::span<const Record> records, const Calendar& calendar) {
    auto times = eachOf(records, &Record::time);
    sortUnique(times);
    return std::ranges::adjacent_find(times, {}, [&](Instant time) { return dateOf(time, calendar); }) != times.end();
}

} // namespace

Result<Tables> openRecordsOrTotals(const std::string& path, ReadSettings settings) {
    const auto unrecognised = [](const Result<Tables>& tables) {
        return !tables &&
               (tables.error().code == ErrorCode::UnknownFormat || tables.error().code == ErrorCode::MissingColumns);
    };
    Result<Tables> records = openTables(path, settings);
    if (!unrecognised(records)) {
        return records;
    }
    settings.formats = {{totalsProfile()}, false};
    Result<Tables> totals = openTables(path, settings);
    if (!unrecognised(totals)) {
        return totals;
    }
    records.error().more.push_back({ErrorCode::NotTotals});
    return records;
}

bool isTotals(const Table& table) {
    return table.layout().profile->json == totalsProfile()->json;
}

Result<std::vector<TotalsRow>> readTotals(const Table& table, const Calendar& calendar, Progress& progress) {
    std::vector<std::uint64_t> offsets;
    const auto sink = [&](unsigned, std::span<const RecordView> batch) {
        append(offsets, eachOf(batch, &RecordView::offset));
    };
    RD_CHECK(table.scan(sink, {}, progress));
    RD_TRY(auto records, table.fetch(offsets, 1));
    RD_CHECK(table.lineCounter().number(records));

    const Layout& layout = table.layout();
    const int hourColumn = layout.columnOf(Field::Status);
    const bool hasHours = hourColumn != noColumn && hourColumn != layout.columnOf(Field::Time);
    const bool timed = !hasHours && datesGiveHours(records, calendar);
    std::vector<TotalsRow> rows;
    for (const Record& record : records) {
        const auto count = countIn(record.tradeNo);
        const auto hour = hasHours ? hourNamed(record.status)
                          : timed  ? std::optional(hourOf(record.time, calendar))
                                   : std::nullopt;
        if (!count || (hasHours && !hour)) {
            return Failure(Error{ErrorCode::NotTotals,
                                 {},
                                 table.document().name,
                                 record.origin.line,
                                 layout.columns[count ? hourColumn : layout.columnOf(Field::TradeNo)]});
        }
        // A date alone names the business day, wherever its cut-off falls.
        const Day day = timed ? calendar.dayOf(record.time) : dateOf(record.time, calendar);
        rows.push_back({day, hour, *count, record.signedAmount(), record.origin.line});
    }
    return rows;
}

int hourOf(Instant time, const Calendar& calendar) {
    return std::stoi(calendar.localText(time).substr(11, 2));
}

} // namespace recondesk::formats
