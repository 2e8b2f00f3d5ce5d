#pragma once

#include "formats/Container.h"
#include "formats/Profile.h"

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
    std::vector<std::array<int, fieldCount>> fieldColumns; ///< For each of the profile's rules.

    /// Mends a row that has too many cells, where the format marks each cell's start. `starts` is working memory.
    RowCells fitted(const RowCells& row, std::vector<std::uint32_t>& starts) const {
        return row.size() > columns.size() && profile->cellPrefix != 0 ? rejoined(row, profile->cellPrefix, starts)
                                                                       : row;
    }
    int find(const ColumnNames& names) const;
    int columnOf(Field field, std::size_t rule = 0) const {
        return fieldColumns[rule][static_cast<std::size_t>(field)];
    }
};

/// Finds the header under any title lines, by the first of `profiles` that it fits. `encoding` may be empty.
/// Fails with ArchiveWithoutTable for a format's companion file.
Result<Layout> recognise(const Document& document, const Profiles& profiles, const std::string& encoding);

} // namespace recondesk::formats
