#pragma once

#include "formats/Controls.h"

namespace recondesk::formats {

/// Empty for an empty word.
Result<std::optional<Direction>> directionNamed(const std::string& word, const Profile& profile);

/// Turns one file's rows into records, and keeps the sums that its trailer is checked against.
/// Each thread has its own.
class RowParser {
public:
    enum class Outcome : std::uint8_t { Record, Empty, LeftOut, Bad };

    RowParser(const Layout& layout, const Conventions& conventions, const Calendar& calendar, Currency currency,
              const ChannelWords& channels);

    /// From now on it keeps sums for these, and holds each row to its own net amount.
    void check(std::span<const StatedTotal> totals);
    /// The record's text lives as long as the row's, or until cells().forget(). After Bad, see cells().error().
    Outcome parse(const RowCells& row, RecordView& record);
    /// Of the row that was parsed last. Only trades that differ need it, so parse() leaves it out.
    Result<std::string> voucherNo(const RowCells& row);

    CellReader& cells() { return m_cells; }
    const TimeParser& times() const { return m_times; }
    const ControlSums& sums() const { return m_sums; }

private:
    /// A column with few distinct cells, each of which is worked out once.
    template <typename Meaning>
    using Words = std::vector<std::pair<std::string, Meaning>>;
    static constexpr std::size_t mostWords = 32;
    struct Status {
        std::shared_ptr<const std::string> word;
        State state{};
    };

    template <typename Meaning, typename Interpret>
    const Meaning* lookUp(Words<Meaning>& words, std::string_view cell, Interpret interpret);
    template <typename Meaning, typename Interpret>
    [[gnu::noinline]] const Meaning* learn(Words<Meaning>& words, std::string_view cell, Interpret interpret);

    std::optional<bool> isKept(const RowCells& row);
    bool parseKind(const RowCells& row);
    bool parseFields(const RowCells& row, RecordView& record);
    bool parseId(const RowCells& row, Field field, std::string_view& id);
    bool parseKey(const RowCells& row, RecordView& record);
    bool parseStatus(const RowCells& row, RecordView& record);
    bool parseTime(const RowCells& row, RecordView& record);
    bool parseUnusualTime(const RowCells& row, const Zone* zone, RecordView& record);
    Result<Instant> timeWithoutYear(std::string_view text, std::string_view serial) const;
    bool parseChannel(const RowCells& row, RecordView& record);
    bool holdsNothing(const RowCells& row);

    // RowMoney.cpp
    using Minor = std::optional<std::int64_t>;
    bool parseMoney(const RowCells& row, RecordView& record);
    bool parseSettlement(const RowCells& row, RecordView& record, Minor& amount, Direction direction);
    bool parseFee(const RowCells& row, RecordView& record);
    const std::optional<Direction>* directionIn(const RowCells& row, Field field);
    bool parseCurrency(const RowCells& row, Field field, Currency& currency);
    bool figure(const RowCells& row, Field field, Currency currency, Minor& minor);
    bool toMinor(const RowCells& row, const Decimal& number, Currency currency, bool rounds, Minor& minor);
    bool subtract(const RowCells& row, Field field, Currency currency, Minor& minor);
    bool refuseFigure(const RowCells& row, ErrorCode code, Currency currency);
    bool addToSums(const RowCells& row, const RecordView& record);

    /// Notes the field's column, for the error if its cell is bad. Empty if the layout has no such column.
    std::string_view cellOf(const RowCells& row, Field field) {
        m_column = (*m_columns)[field];
        return m_column == noColumn ? std::string_view() : row[m_column];
    }

    const Layout& m_layout;
    const Profile& m_profile;
    const Calendar& m_calendar;
    Currency m_currency;
    const ChannelWords& m_channels;
    CellReader m_cells;
    TimeParser m_times;
    std::span<const StatedTotal> m_totals;
    bool m_checks = false;
    bool m_keepsSums = false;
    bool m_hasNet;
    ControlSums m_sums;
    bool m_sumsNet = false;

    std::size_t m_rule = 0;
    const PerField<int>* m_columns = nullptr;
    int m_column = noColumn;
    std::vector<std::uint32_t> m_rejoinedStarts;
    std::string m_dateAndTime;
    Words<std::size_t> m_kinds;
    Words<Zone> m_zones;
    std::vector<Words<bool>> m_filters;
    Words<std::optional<Direction>> m_directions;
    Words<Currency> m_currencies;
    Words<std::int32_t> m_feeds;
    std::vector<Words<Status>> m_statuses; ///< For each rule.
};

template <typename Meaning, typename Interpret>
const Meaning* RowParser::lookUp(Words<Meaning>& words, std::string_view cell, Interpret interpret) {
    for (const auto& [known, meaning] : words) {
        if (sameBytes(known, cell)) {
            return &meaning;
        }
    }
    return learn(words, cell, interpret);
}

template <typename Meaning, typename Interpret>
const Meaning* RowParser::learn(Words<Meaning>& words, std::string_view cell, Interpret interpret) {
    Result<Meaning> meaning = m_cells.text(cell).and_then(interpret);
    if (!meaning) {
        m_cells.refuse(std::move(meaning.error()));
        return nullptr;
    }
    if (words.size() > mostWords) {
        words.pop_back();
    }
    return &words.emplace_back(cell, std::move(*meaning)).second;
}

} // namespace recondesk::formats
