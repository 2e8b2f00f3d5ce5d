#pragma once

#include "domain/EnumSet.h"
#include "store/Database.h"

#include <unordered_map>

/// What the queries behind the lists share.
namespace recondesk::store {

/// A WHERE clause with its values.
struct Condition {
    std::string sql = "1 = 1";
    Values values;

    void add(const std::string& clause, const Values& more = {}) {
        sql += " AND " + clause;
        values.insert(values.end(), more.begin(), more.end());
    }
    /// An empty set stands for all.
    template <typename Enum>
    void addAnyOf(const std::string& column, EnumSet<Enum> set) {
        std::string list;
        for (const Enum member : set.members()) {
            list += (list.empty() ? "'" : ", '") + std::string(codeOf(member)) + '\'';
        }
        if (!list.empty()) {
            add(column + " IN (" + list + ')');
        }
    }
};

/// Ignores the case of English letters. Its "?" takes containing(text).
inline std::string isLike(const std::string& column, Engine engine) {
    // SQLite's LIKE already ignores case, and is much faster without LOWER.
    return (engine == Engine::Sqlite ? column : "LOWER(" + column + ')') + " LIKE ? ESCAPE '!'";
}

inline std::string containing(std::string_view text) {
    std::string pattern = "%";
    for (const char byte : text) {
        pattern += byte == '%' || byte == '_' || byte == '!' ? "!" : "";
        pattern += byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
    }
    return pattern + '%';
}

template <typename Item>
using ById = std::unordered_map<std::int64_t, Item>;

template <typename Item>
ById<Item> byId(std::vector<Item> items) {
    ById<Item> found(items.size());
    for (Item& item : std::vector(std::move(items))) {
        const std::int64_t id = item.id;
        found.try_emplace(id, std::move(item));
    }
    return found;
}

/// Fails with NotFound if an id has no item.
template <typename Item>
Result<std::vector<Item>> inOrderOf(std::span<const std::int64_t> ids, const ById<Item>& found) {
    std::vector<Item> items;
    items.reserve(ids.size());
    for (const std::int64_t id : ids) {
        const auto item = found.find(id);
        if (item == found.end()) {
            return fail(ErrorCode::NotFound);
        }
        items.push_back(item->second);
    }
    return items;
}

} // namespace recondesk::store
