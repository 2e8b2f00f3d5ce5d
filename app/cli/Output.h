#pragma once

#include "domain/Codes.h"
#include "domain/EnumSet.h"
#include "domain/Money.h"
#include "domain/Vectors.h"

#include <variant>

namespace recondesk::cli {

struct Field {
    using List = std::vector<std::string_view>;
    using Objects = std::vector<std::vector<Field>>;

    /// Its key in JSON. Money prints there in minor units, under the name with "_minor" added.
    std::string_view name;
    std::variant<std::monostate, std::string_view, std::int64_t, bool, std::optional<Money>, List, Objects> value;
};

template <typename Enum>
Field::List codesOf(EnumSet<Enum> set) {
    return eachOf(set.members(), codeOf<Enum>);
}

/// Prints rows on standard output: as JSON lines at once, or as a table at the end.
class Output {
public:
    explicit Output(bool json) : m_json(json) {}

    bool isJson() const { return m_json; }
    void row(const std::vector<Field>& fields);
    /// For standard error, after the rows.
    void summarise(std::string line) { m_summary.push_back(std::move(line)); }
    /// False if standard output could not take it all.
    bool finish();

private:
    void printTable();

    bool m_json;
    std::vector<std::string> m_summary;
    std::vector<bool> m_alignRight;
    std::vector<std::vector<std::string>> m_table;
};

/// A line on standard error.
void tell(const std::string& message);

} // namespace recondesk::cli
