#pragma once

#include "domain/Field.h"
#include "domain/Record.h"
#include "formats/Amounts.h"
#include "formats/Pattern.h"
#include "formats/Times.h"

#include <map>
#include <set>

namespace recondesk::formats {

/// Names for one column. The first that a header has is used.
using ColumnNames = std::vector<std::string>;

/// Feeds' ids, by what a ledger's channel column calls them, in upper case.
using ChannelWords = std::map<std::string, std::int32_t>;

/// How to read one kind of row.
struct RowRule {
    std::string word; ///< In the kind column, in upper case. Empty for the default rule.
    Pattern pattern;  ///< For the words that have no rule of their own.
    RowKind kind = RowKind::Trade;
    bool refund = false;
    PerField<ColumnNames> columns;
    PerField<Pattern> cuts;
    std::map<std::string, State> states; ///< By status word, in upper case.
    std::optional<State> state;          ///< Whatever the status.
};

struct RowFilter {
    ColumnNames column;
    std::set<std::string> words; ///< In upper case.
    bool keeps = false;          ///< The rows that have one of them; else the others.
};

/// One figure of a file's trailer or summary.
struct TotalRule {
    enum class Of : std::uint8_t { Rows, Column, Amounts, Fees, Net };

    ColumnNames labels; ///< The figure stands under one of these, unless there are patterns.
    /// The first that any line has captures the figure; or a debit and a credit; and before them, its currency.
    std::vector<Pattern> patterns;
    Of of = Of::Rows;
    ColumnNames sum;
    std::string rows; ///< The kind of row that it covers; empty for all.
    std::optional<Direction> direction;
    bool byCurrency = false;
    bool anySign = false;
    bool required = false;
};

/// A file that comes with a format's, and states its totals.
struct SummaryRule {
    std::string title; ///< Part of its first line.
    std::vector<TotalRule> totals;
    bool mayLeaveOut = false; ///< It is not known whether the totals cover this format's rows.

    bool isTitle(std::string_view line) const { return !title.empty() && line.contains(title); }
};

/// A format, as docs/profiles.md describes its JSON.
struct Profile {
    enum class Unit : std::uint8_t { Major, Minor, Hundredths };
    enum class TimeFormat : std::uint8_t { Any, Epoch, WithoutYear };

    std::string json;
    std::string name;
    std::optional<Source> source;
    std::string encoding;

    std::vector<ColumnNames> header; ///< Needed beside the trade number, amount and time.
    ColumnNames marks;               ///< Not needed, but they tell a file of this format from a ledger.
    ColumnNames knownColumns;        ///< Of the file that it was made from.
    bool referenceOptional = false;
    ColumnNames names; ///< Of the columns of a file that has no header.
    Pattern firstLine;
    std::size_t linesAbove = 0;
    std::vector<std::uint32_t> cellStarts;
    std::uint32_t shortestRow = 0;
    bool spaced = false;
    char cellPrefix = 0;

    std::optional<Currency> currency; ///< Of rows that name none; else the feed's.
    Unit unit = Unit::Major;
    std::optional<DecimalMark> decimalMark;
    bool signedAmounts = false;
    bool signsAreLetters = false;
    bool outIsNegative = false;
    bool feeIsNegative = false;
    ColumnNames feeParts;
    std::map<std::string, Direction> directions;

    std::optional<DateOrder> dateOrder;
    TimeFormat timeFormat = TimeFormat::Any;
    std::string timeZone;

    bool staysPaidAfterRefund = false;
    ColumnNames kindColumn;
    std::vector<RowRule> rules; ///< The default one first.
    std::vector<RowFilter> filters;

    Pattern trailerStart; ///< If empty, the file may end with a row of totals.
    std::vector<TotalRule> totals;
    bool netsToZero = false;
    SummaryRule summary;
    std::vector<std::string> companions; ///< First lines of files that come with this format and hold no trades.

    /// For a word of the kind column.
    std::size_t ruleFor(const std::string& word) const;
    /// How many of a written amount's digits are decimals, beyond those after its point.
    int impliedDecimals(Currency of) const { return unit == Unit::Major ? 0 : unit == Unit::Minor ? of.exponent() : 2; }
};

using Profiles = std::vector<std::shared_ptr<const Profile>>;

/// One that is not `whole` may still lack the columns that every format needs.
Result<std::shared_ptr<const Profile>> parseProfile(std::string text, bool whole = true);
Result<std::shared_ptr<const Profile>> readProfile(const std::string& path);
const Profiles& builtInProfiles();

} // namespace recondesk::formats
