#pragma once

#include "domain/Record.h"
#include "formats/Amounts.h"
#include "formats/Times.h"

#include <memory>

namespace recondesk::formats {

enum class Field : std::uint8_t {
    TradeNo,
    RefundNo,
    Serial,
    Direction,
    Amount,
    Currency,
    Fee,
    Status,
    Time,
    VoucherNo,
    Channel
};
inline constexpr std::size_t fieldCount = 11;

/// Names for one column. The first that a header has is used.
using ColumnNames = std::vector<std::string>;

/// Feeds' ids, by what a ledger's channel column calls them, in upper case.
using ChannelWords = std::map<std::string, std::int32_t>;

/// How to read one kind of row.
struct RowRule {
    std::string word; ///< In the kind column, in upper case. Empty for the default rule.
    RowKind kind = RowKind::Trade;
    bool refund = false;
    std::array<ColumnNames, fieldCount> columns;
    std::map<std::string, State> states; ///< By status word, in upper case.
};

/// One figure of a file's trailer.
struct TotalRule {
    ColumnNames labels;  ///< The figure stands under one of these, unless there is a pattern.
    std::string pattern; ///< A regular expression that captures the figure.
    ColumnNames sum;     ///< The column that it sums; empty if it counts rows.
    std::string rows;    ///< The kind of row that it covers; empty for all.
    bool required = false;
};

/// A format, as docs/formats.md describes its JSON.
struct Profile {
    std::string json;
    std::string name;
    std::optional<Source> source;
    std::string encoding;
    std::optional<Currency> currency; ///< Of rows that name none; else the feed's.
    ColumnNames header;               ///< Needed beside the trade number, amount and time.
    char cellPrefix = 0;
    std::optional<DecimalMark> decimalMark;
    std::optional<DateOrder> dateOrder;
    bool feeIsNegative = false;
    bool staysPaidAfterRefund = false;
    ColumnNames kindColumn;
    std::vector<RowRule> rules; ///< The default one first.
    std::string trailerStart;   ///< A regular expression. If empty, the file may end with a row of totals.
    std::vector<TotalRule> totals;
    std::vector<std::string> companions; ///< First lines of files that come with this format and hold no trades.
};

using Profiles = std::vector<std::shared_ptr<const Profile>>;

Result<std::shared_ptr<const Profile>> parseProfile(std::string text);
const Profiles& builtInProfiles();
/// Takes a built-in format's name, or the path of a profile.
Result<std::shared_ptr<const Profile>> loadProfile(const std::string& nameOrPath);

} // namespace recondesk::formats

template <>
struct recondesk::Codes<recondesk::formats::Field> {
    static constexpr auto all =
        std::to_array<std::string_view>({"trade_no", "refund_no", "channel_trade_no", "direction", "amount", "currency",
                                         "fee", "status", "time", "voucher_no", "channel"});
};
