#include "formats/Layout.h"

#include "domain/Vectors.h"
#include "formats/Limits.h"

namespace recondesk::formats {

ColumnKeys::ColumnKeys(const ColumnNames& columns) : m_keys(eachOf(columns, columnKey)) {}

int ColumnKeys::find(const ColumnNames& names) const {
    for (const std::string& name : names) {
        if (const auto found = std::ranges::find(m_keys, columnKey(name)); found != m_keys.end()) {
            return static_cast<int>(found - m_keys.begin());
        }
    }
    return noColumn;
}

int Layout::find(const ColumnNames& names) const {
    return ColumnKeys(columns).find(names);
}

bool Layout::has(Field field) const {
    return std::ranges::any_of(fieldColumns, [field](const auto& bound) { return bound[field] != noColumn; });
}

Result<> Layout::bind() {
    if (columns.size() > limits::columns) {
        return fail(ErrorCode::TooManyColumns, {std::to_string(limits::columns)});
    }
    const ColumnKeys keys(columns);
    kindColumn = keys.find(profile->kindColumn);
    filterColumns = eachOf(profile->filters, [&](const RowFilter& filter) { return keys.find(filter.column); });
    feePartColumns = eachOf(profile->feeParts, [&](const std::string& name) { return keys.find({name}); });
    std::erase(feePartColumns, noColumn);
    fieldColumns.clear();
    for (const RowRule& rule : profile->rules) {
        PerField<int>& bound = fieldColumns.emplace_back();
        for (const Field field : allFields) {
            const int column = bound[field] = keys.find(rule.columns[field]);
            if (column != noColumn && keys.isRepeated(column)) {
                return Failure(Error{.code = ErrorCode::RepeatedColumn, .column = columns[column]});
            }
        }
    }
    const std::string time = columnOf(Field::Time) != noColumn ? columnKey(columns[columnOf(Field::Time)]) : "";
    const bool inUtc = time.ends_with("UTC") || time.ends_with("(UTC)") || time.ends_with("(GMT)");
    if (inUtc || !profile->timeZone.empty()) {
        RD_TRY(zone, Calendar::inZone(profile->timeZone.empty() ? "UTC" : profile->timeZone));
    }
    return {};
}

} // namespace recondesk::formats
