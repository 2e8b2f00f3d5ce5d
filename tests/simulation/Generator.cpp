#include "Generator.h"

#include <QDateTime>
#include <QTimeZone>

#include <numeric>

namespace recondesk::simulation {
namespace {

std::string randomStatus(Dice& dice) {
    return dice.oneOf<std::string>(
        {"PAID", "Success", "settled", "REFUNDED", "PENDING", "pending", "CLOSED", "Failed", "ON_HOLD", "已受理", ""});
}

std::string randomCurrency(Dice& dice) {
    return dice.oneOf<std::string>({"CNY", "USD", "JPY", "KWD"});
}

/// On, or a second beside, one of the limits that the rules draw.
std::int64_t edgeSeconds(Dice& dice, const FeedSettings& settings) {
    const auto limit = dice.oneOf<std::int64_t>({0, settings.graceSeconds, settings.delayWindowSeconds});
    return limit + dice.between(-1, 1);
}

void addFaults(Dice& dice, const FeedSettings& settings, int percent, Row& row) {
    if (dice.chance(percent)) {
        row.amount = dice.chance(20) ? row.amount * 100 : row.amount + dice.between(1, 2);
    }
    if (dice.chance(percent / 2)) {
        row.direction = row.direction == Direction::In ? Direction::Out : Direction::In;
    }
    if (dice.chance(percent / 2)) {
        row.currency = randomCurrency(dice);
    }
    if (dice.chance(percent)) {
        row.fee = dice.chance(30) ? std::nullopt : std::optional<std::int64_t>(dice.between(-2, 9));
    }
    if (dice.chance(percent)) {
        row.status = randomStatus(dice);
    }
    if (dice.chance(percent)) {
        row.serial = dice.oneOf<std::string>({"", "S1", "S2"});
    }
    if (dice.chance(percent)) {
        row.time += dice.chance(30) ? secondsPerDay : edgeSeconds(dice, settings);
    }
}

Row randomTrade(Dice& dice, const FeedSettings& settings, int dayCount, int number) {
    // Each four trades have keys that differ only in letter case, a leading zero or the refund number.
    const std::array<std::string, 4> prefixes{"T", "t", "T0", "T"};
    Row row;
    row.tradeNo = dice.chance(6) ? "" : prefixes.at(static_cast<std::size_t>(number % 4)) + std::to_string(number / 4);
    row.refundNo = number % 4 == 3 ? "R1" : "";
    row.serial = dice.chance(70) ? "S1" : "";
    row.direction = row.refundNo.empty() ? Direction::In : Direction::Out;
    row.amount = dice.chance(3) ? 0 : dice.between(1, 500'000);
    row.currency = dice.chance(80) ? "CNY" : randomCurrency(dice);
    row.fee = dice.chance(60) ? std::optional<std::int64_t>(dice.between(0, 9)) : std::nullopt;
    row.status = dice.chance(80) ? "PAID" : randomStatus(dice);
    row.time = startOf(firstDay + dice.between(1, dayCount));
    row.time -= dice.chance(50) ? edgeSeconds(dice, settings) : dice.between(1, 86'400);
    return row;
}

/// The rules do not say which of two identical records a copy in another export updates, so twins never differ.
void equaliseTwins(Rows& records) {
    std::map<decltype(Row().identity()), Row*> firsts;
    for (Row& row : records) {
        if (const auto [first, isNew] = firsts.try_emplace(row.identity(), &row); !isNew) {
            first->second->hasTwin = true;
            row = *first->second;
        }
    }
}

Row exportedAgain(Dice& dice, Row row) {
    if (!row.hasTwin && dice.chance(50)) {
        row.status = randomStatus(dice);
    }
    return row;
}

std::string moneyText(std::int64_t minor, const std::string& currency) {
    const std::size_t decimals = currency == "JPY" ? 0 : currency == "KWD" ? 3 : 2;
    std::string text = std::to_string(std::abs(minor));
    if (decimals > 0) {
        text.insert(0, decimals + 1 - std::min(text.size(), decimals + 1), '0');
        text.insert(text.size() - decimals, ".");
    }
    return minor < 0 ? "-" + text : text;
}

std::string timeText(Dice& dice, Instant time) {
    const bool local = dice.chance(80);
    return QDateTime::fromSecsSinceEpoch(local ? time + zoneOffset : time, QTimeZone::utc())
        .toString(QString::fromLatin1(local ? "yyyy-MM-dd HH:mm:ss" : "yyyy-MM-dd'T'HH:mm:ss'Z'"))
        .toStdString();
}

std::string memoText(Dice& dice) {
    std::string text;
    for (int pieces = dice.between(0, 6); pieces > 0; --pieces) {
        // The last looks like a row to a reader that starts inside the quotes.
        text += dice.oneOf<std::string>(
            {",", "\"\"", "\n", "\r\n", "备注", "note ", "\nX1,,,in,1.00,CNY,,PAID,2026-09-14 10:00:00,\n"});
    }
    return text.empty() ? text : '"' + text + '"';
}

} // namespace

FeedSettings randomSettings(Dice& dice) {
    FeedSettings settings;
    settings.graceSeconds = dice.oneOf<std::int64_t>({60, 60, 0, 900});
    settings.delayWindowSeconds = dice.oneOf<std::int64_t>({4, 4, 1, 30}) * 3600;
    return settings;
}

Rows randomRecords(Dice& dice, const FeedSettings& settings, int dayCount, int tradeCount) {
    Rows records;
    for (int number = 0; number < tradeCount; ++number) {
        Row trade = randomTrade(dice, settings, dayCount, number);
        const int faultPercent = dice.oneOf<int>({0, 8, 30});
        const bool chargedAgainEverywhere = dice.chance(6);
        for (const Source source : allSources) {
            trade.source = source;
            if (dice.chance(faultPercent + 5)) {
                continue;
            }
            records.push_back(trade);
            addFaults(dice, settings, faultPercent, records.back());
            while (dice.chance(faultPercent)) {
                records.push_back(trade);
                addFaults(dice, settings, 30, records.back());
            }
            if (chargedAgainEverywhere) {
                records.push_back(trade);
                records.back().time += secondsPerDay;
            }
        }
    }
    equaliseTwins(records);
    return records;
}

Input randomInput(Dice& dice, const Rows& records, bool threeWay) {
    Input input;
    for (const Source source : allSources) {
        if (source == Source::Upstream && !threeWay) {
            continue;
        }
        std::vector<Rows>& files = input[source];
        files.resize(dice.oneOf<std::size_t>({1, 1, 2, 3}));
        for (const Row& row : records) {
            if (row.source != source) {
                continue;
            }
            Rows& home = dice.among(files);
            home.push_back(row);
            if (Rows& other = dice.among(files); &other != &home && dice.chance(25)) {
                other.push_back(exportedAgain(dice, row));
            }
        }
        for (Rows& file : files) {
            dice.shuffle(file);
        }
    }
    return input;
}

Days randomDays(Dice& dice, const Rows& records, int dayCount) {
    std::map<Day, Rows> exported;
    for (const Row& row : records) {
        Day day = dayOf(row.time);
        if (dice.chance(30)) {
            day = dayOf(row.time - 120);
        } else if (dice.chance(5)) {
            day = day + 1;
        }
        exported[day].push_back(row);
        if (dice.chance(8)) {
            day = day + dice.between(1, 2);
            exported[day].push_back(exportedAgain(dice, row));
        }
    }
    const int threeWayPercent = dice.oneOf<int>({0, 100, 50});
    Days days;
    for (Day day = firstDay; day <= firstDay + dayCount; day = day + 1) {
        if (day == firstDay || dice.chance(80)) {
            days[day] = randomInput(dice, exported[day], dice.chance(threeWayPercent));
        }
    }
    return days;
}

Input spoiled(Dice& dice, Input input) {
    if (dice.chance(20)) {
        input[Source::Upstream].clear();
    }
    for (const Source source : allSources) {
        for (Rows& file : input[source]) {
            std::erase_if(file, [&](const Row&) { return dice.chance(15); });
            for (Row& row : file) {
                // Far from every other amount, so that the row cannot pass for a copy of another record.
                row.amount += dice.chance(15) ? 1'000'000'000 : 0;
                row = dice.chance(20) ? exportedAgain(dice, row) : row;
            }
        }
    }
    return input;
}

std::string csvText(Dice& dice, const Rows& file) {
    const std::vector<std::string> header{"trade_no", "refund_no", "channel_trade_no", "direction", "amount",
                                          "currency", "fee",       "status",           "time",      "memo"};
    std::vector<std::size_t> order(header.size());
    std::iota(order.begin(), order.end(), 0);
    dice.shuffle(order);
    const std::string lineEnd = dice.chance(50) ? "\n" : "\r\n";
    std::string text;
    const auto addLine = [&](const std::vector<std::string>& cells) {
        for (const std::size_t column : order) {
            text += cells[column];
            text += column == order.back() ? lineEnd : ",";
        }
    };
    addLine(header);
    for (const Row& row : file) {
        addLine({dice.chance(10) ? " " + row.tradeNo + " " : row.tradeNo, row.refundNo, row.serial,
                 row.direction == Direction::In ? "in" : "out", moneyText(row.amount, row.currency), row.currency,
                 row.fee ? moneyText(*row.fee, row.currency) : "", row.status, timeText(dice, row.time),
                 memoText(dice)});
    }
    if (dice.chance(20)) {
        text.resize(text.size() - lineEnd.size());
    }
    return text;
}

} // namespace recondesk::simulation
