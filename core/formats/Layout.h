#pragma once

#include "formats/Document.h"
#include "formats/Profile.h"

#include <algorithm>

namespace recondesk::formats {

inline constexpr int noColumn = -1;

/// What a file's header says: its format, and where each field is.
struct Layout {
    std::shared_ptr<const Profile> profile;
    Dialect dialect;
    std::string encoding; ///< Empty if the header was plain ASCII and nothing named one.
    std::vector<std::string> columns;
    std::uint64_t bodyBegin = 0;
    int kindColumn = noColumn;
    std::vector<PerField<int>> fieldColumns; ///< For each of the profile's rules.
    std::vector<int> filterColumns;
    std::vector<int> feePartColumns;
    std::optional<Calendar> zone; ///< Of its times, if that is not the feed's.
    std::optional<Day> namedDay;  ///< In the file's name.

    /// Finds the profile's columns.
    Result<> bind();
    /// Mends a row that has too many cells, where the format marks each cell's start. `starts` is working memory.
    RowCells fitted(const RowCells& row, std::vector<std::uint32_t>& starts) const {
        return row.size() > columns.size() && profile->cellPrefix != 0 ? rejoined(row, profile->cellPrefix, starts)
                                                                       : row;
    }
    int find(const ColumnNames& names) const;
    int columnOf(Field field, std::size_t rule = 0) const { return fieldColumns[rule][field]; }
    bool has(Field field) const;
    bool statesLines() const { return columns.front() == lineColumn; }
};

/// A header's names, as they are compared.
class ColumnKeys {
public:
    explicit ColumnKeys(const ColumnNames& columns);
    int find(const ColumnNames& names) const;
    bool isRepeated(int column) const { return std::ranges::count(m_keys, m_keys[column]) > 1; }

private:
    std::vector<std::string> m_keys;
};

} // namespace recondesk::formats
