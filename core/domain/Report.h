#pragma once

#include "domain/Calendar.h"
#include "domain/Codes.h"
#include "domain/Money.h"

#include <array>

/// A report as the screen and every writer take it. Its own words are stable codes, which reporting/ReportText.h words,
/// so one that was stored at a sign-off shows in either language.
namespace recondesk {

enum class ReportKind : std::uint8_t { Proof, Balances, Ageing, Causes, Deadlines, Journal, SignOffs };

struct ReportCell {
    /// Signed reports store these numbers.
    enum class Kind : std::uint8_t {
        Empty,
        Text,
        Id,   ///< Text that a spreadsheet must not read as a number.
        Term, ///< A code, after its vocabulary and a dot if it is an enum's: "proof.long".
        Date,
        Count,
        Share, ///< In thousandths.
        Amount,
    };

    ReportCell() = default;
    ReportCell(std::string words) : kind(Kind::Text), text(std::move(words)) {}
    ReportCell(Day day) : kind(Kind::Date), number(day.number) {}
    ReportCell(std::int64_t count) : kind(Kind::Count), number(count) {}
    ReportCell(Money money) : kind(Kind::Amount), currency(money.currency), number(money.minor) {}
    ReportCell(Currency code) : ReportCell(std::string(code.code())) {}

    static ReportCell id(std::string text) { return {Kind::Id, 0, std::move(text)}; }
    static ReportCell term(std::string code) { return {Kind::Term, 0, std::move(code)}; }
    template <typename Enum>
    static ReportCell term(const char* vocabulary, Enum value) {
        return term(std::string(vocabulary) + '.' + std::string(codeOf(value)));
    }
    /// Rounded down, so that 100% means all. Empty of nothing.
    static ReportCell share(std::int64_t part, std::int64_t whole) {
        return whole == 0 ? ReportCell() : ReportCell(Kind::Share, part * 1000 / whole, {});
    }

    Day day() const { return {static_cast<std::int32_t>(number)}; }
    Money money() const { return {number, currency}; }
    /// A term's code, without its vocabulary.
    std::string_view code() const { return std::string_view(text).substr(text.find('.') + 1); }
    bool operator==(const ReportCell&) const = default;

    Kind kind = Kind::Empty;
    Currency currency;
    std::int64_t number = 0;
    std::string text;

private:
    ReportCell(Kind of, std::int64_t value, std::string words) : kind(of), number(value), text(std::move(words)) {}
};
using ReportCells = std::vector<ReportCell>;

/// What is behind a row.
struct ReportLink {
    enum class To : std::uint8_t { Nothing, Diff, Proposal, Voucher, ListRow };
    To to = To::Nothing;
    std::int64_t id = 0; ///< For ListRow, the index of its first item in the report's first list.

    bool operator==(const ReportLink&) const = default;
};

struct ReportRow {
    ReportCells cells; ///< One for each column.
    bool total = false;
    ReportLink link;

    bool operator==(const ReportRow&) const = default;
};

struct ReportColumn {
    std::string code;
    ReportCell::Kind kind = ReportCell::Kind::Text; ///< Named only where it is a number.

    bool isNumber() const { return kind >= ReportCell::Kind::Count; }
    bool operator==(const ReportColumn&) const = default;
};

struct ReportTable {
    std::string code;
    std::vector<ReportColumn> columns;
    std::string feed; ///< These two are set if all its rows are of one.
    std::string currency;
    std::string note; ///< A code.
    std::vector<ReportRow> rows;

    void add(ReportCells cells, ReportLink link = {}) { rows.push_back({std::move(cells), false, link}); }
    void addTotal(ReportCells cells) { rows.push_back({std::move(cells), true}); }
    bool operator==(const ReportTable&) const = default;
};

struct ReportFact {
    std::string code;
    ReportCell value;

    bool operator==(const ReportFact&) const = default;
};

struct Report {
    ReportKind kind{};
    std::vector<ReportFact> facts; ///< Its period, who made it, and who signed it.
    std::vector<ReportTable> summaries;
    std::vector<ReportTable> lists; ///< The items behind the summaries, which may be many.

    /// Null if it has none.
    const ReportCell* fact(std::string_view code) const {
        for (const ReportFact& each : facts) {
            if (each.code == code) {
                return &each.value;
            }
        }
        return nullptr;
    }
    bool operator==(const Report&) const = default;
};

template <>
struct Codes<ReportKind> {
    static constexpr auto all =
        std::to_array<std::string_view>({"proof", "balances", "ageing", "causes", "deadlines", "journal", "sign-offs"});
};

} // namespace recondesk
