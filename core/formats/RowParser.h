#pragma once

#include "formats/Trailer.h"

namespace recondesk::formats {

/// Turns one file's rows into records, and keeps the sums that its trailer is checked against.
/// Each thread has its own.
class RowParser {
public:
    enum class Outcome : std::uint8_t { Record, Empty, Bad };

    RowParser(const Layout& layout, const Conventions& conventions, const Calendar& calendar, Currency currency,
              const ChannelWords& channels);

    void sumFor(const Trailer& trailer);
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
    struct Status {
        std::shared_ptr<const std::string> word;
        State state{};
    };

    template <typename Meaning, typename Interpret>
    const Meaning* lookUp(Words<Meaning>& words, std::string_view cell, Interpret interpret);

    bool parseFields(const RowCells& row, RecordView& record);
    bool parseKey(const RowCells& row, RecordView& record);
    bool parseMoney(const RowCells& row, RecordView& record);
    bool parseStatus(const RowCells& row, RecordView& record);
    bool parseTime(const RowCells& row, RecordView& record);
    bool parseChannel(const RowCells& row, RecordView& record);
    bool addToSums(const RowCells& row);
    bool isEmpty(const RowCells& row);

    /// Notes the field's column, for the error if its cell is bad. Empty if the layout has no such column.
    std::string_view cellOf(const RowCells& row, Field field) {
        m_column = (*m_columns)[static_cast<std::size_t>(field)];
        return m_column == noColumn ? std::string_view() : row[m_column];
    }

    const Layout& m_layout;
    const Profile& m_profile;
    Currency m_currency;
    const ChannelWords& m_channels;
    CellReader m_cells;
    TimeParser m_times;
    const std::vector<StatedTotal>* m_totals = nullptr;
    ControlSums m_sums;
    bool m_sumsNet = false;

    std::size_t m_rule = 0;
    const std::array<int, fieldCount>* m_columns = nullptr;
    int m_column = noColumn;
    std::vector<std::uint32_t> m_rejoinedStarts;
    Words<std::size_t> m_kinds;
    Words<std::optional<Direction>> m_directions;
    Words<Currency> m_currencies;
    Words<std::int32_t> m_feeds;
    std::vector<Words<Status>> m_statuses; ///< For each rule.
};

} // namespace recondesk::formats
