#include "formats/CommonNames.h"

#include <QFile>
#include <nlohmann/json.hpp>

namespace recondesk::formats {
namespace {

using nlohmann::json;
constexpr std::array keyFields{Field::TradeNo, Field::Amount, Field::Time};

struct Vocabulary {
    json data;
    std::map<std::string, std::string> roles; ///< By column key: a field's code, `amount_in` or `type`.
    std::map<std::string, bool> suffixes;     ///< Whether each means minor units.

    static const Vocabulary& shared() {
        static const Vocabulary vocabulary = [] {
            QFile file(QStringLiteral(":/column-names.json"));
            file.open(QFile::ReadOnly);
            Vocabulary made;
            made.data = json::parse(file.readAll().toStdString());
            for (const auto& [role, names] : made.data["columns"].items()) {
                for (const std::string name : names) {
                    made.roles[columnKey(name)] = role;
                }
            }
            for (const auto& [suffix, minor] : made.data["suffixes"].items()) {
                made.suffixes[columnKey(suffix)] = minor;
            }
            return made;
        }();
        return vocabulary;
    }
};

/// A column, as its name describes it.
struct Meaning {
    std::string column;
    std::string role;
    bool exact = false; ///< The plain layout's own name.
    bool minor = false;
    std::optional<Currency> currency;
};

Meaning meaningOf(const std::string& column) {
    const Vocabulary& vocabulary = Vocabulary::shared();
    std::string key = columnKey(column);
    Meaning meaning{column};
    if (!vocabulary.roles.contains(key)) {
        // Such as 金额(分), Amount (USD), amount_cents or paid_at_utc.
        const std::size_t bracket = key.ends_with(')') ? key.rfind('(') : std::string::npos;
        const std::string note = bracket == std::string::npos ? "" : key.substr(bracket + 1, key.size() - bracket - 2);
        meaning.currency = Currency::fromCode(note);
        key.resize(meaning.currency ? bracket : key.size());
        std::size_t length = key.size();
        for (const auto& [suffix, minor] : vocabulary.suffixes) {
            const std::size_t rest = note == suffix          ? bracket
                                     : key.ends_with(suffix) ? key.size() - suffix.size()
                                                             : length;
            meaning.minor = rest < length ? minor : meaning.minor;
            length = std::min(length, rest);
        }
        key.resize(length);
        // A nested value goes by its own name.
        key.erase(0, vocabulary.roles.contains(key) ? 0 : key.rfind('.') + 1);
    }
    if (const auto found = vocabulary.roles.find(key); found != vocabulary.roles.end()) {
        meaning.role = found->second;
        meaning.exact = columnKey(column) == columnKey(meaning.role);
    }
    return meaning;
}

class Header {
public:
    explicit Header(const ColumnNames& columns) {
        for (const std::string& column : columns) {
            Meaning meaning = meaningOf(column);
            m_byRole[meaning.role].push_back(std::move(meaning));
        }
        for (auto& [role, meanings] : m_byRole) {
            if (std::ranges::any_of(meanings, &Meaning::exact)) {
                std::erase_if(meanings, std::not_fn(&Meaning::exact));
            }
        }
        if (!of("amount_in").empty() && !of("amount_out").empty() && !isExact(Field::Amount)) {
            of("amount").append_range(of("amount_in"));
        } else {
            of("amount_out").clear();
        }
        if (of("time").empty()) {
            of("time").swap(of("date"));
        }
        // The date only completes a time of day, which is an error without it.
        of("date").resize(of("date").size() == 1 ? 1 : 0);
        // A fee in another unit than the amount's stays evidence.
        std::erase_if(of("fee"), [this](const Meaning& fee) {
            return !of("amount").empty() && fee.minor != of("amount").front().minor;
        });
    }

    std::vector<Meaning>& of(std::string_view role) { return m_byRole[std::string(role)]; }
    std::vector<Meaning>& of(Field field) { return of(codeOf(field)); }
    bool isExact(Field field) { return !of(field).empty() && of(field).front().exact; }

private:
    std::map<std::string, std::vector<Meaning>> m_byRole;
};

} // namespace

bool ProposedProfile::hasKeyFields() const {
    return std::ranges::none_of(keyFields, [this](Field field) { return candidates[field].empty(); });
}

Result<> ProposedProfile::checkSettled() const {
    for (const Field field : allFields) {
        if (candidates[field].size() > 1) {
            return fail(ErrorCode::AmbiguousColumn, {std::string(codeOf(field)), listed(candidates[field])});
        }
    }
    return {};
}

ProposedProfile proposeProfile(const ColumnNames& columns) {
    const json& data = Vocabulary::shared().data;
    Header header(columns);
    const bool plainKeys = std::ranges::all_of(keyFields, [&](Field field) { return header.isExact(field); });
    ProposedProfile proposed{.isPlain = plainKeys};
    json profile{{"name", plainKeys ? "plain" : "table"}, {"columns", json::object()}, {"statuses", data["statuses"]}};
    for (const Field field : allFields) {
        std::ranges::transform(header.of(field), std::back_inserter(proposed.candidates[field]), &Meaning::column);
        ColumnNames& names = proposed.candidates[field];
        // The same name twice is an error of its own.
        names.erase(std::ranges::unique(names, {}, columnKey).begin(), names.end());
        if (names.size() == 1) {
            profile["columns"][codeOf(field)] = names.front();
        }
        proposed.isPlain = proposed.isPlain && (names.empty() || (header.isExact(field) && field != Field::Date));
    }
    if (!plainKeys || !header.isExact(Field::Status)) {
        profile["statuses"].update(data["more_statuses"]);
    }
    if (const auto& amounts = header.of(Field::Amount); amounts.size() == 1) {
        profile["amount_unit"] = amounts.front().minor ? "minor" : "major";
        if (amounts.front().currency) {
            profile["currency"] = amounts.front().currency->code();
        }
    }
    // Without any other sign of it, a refund would pass for a second payment.
    if (!plainKeys && header.of(Field::RefundNo).empty() && header.of(Field::Direction).empty() &&
        !header.of("type").empty()) {
        profile["kind_column"] = header.of("type").front().column;
        for (const std::string word : data["refund_types"]) {
            profile["kinds"][word] = {{"is", "refund"}};
        }
    }
    proposed.json = profile.dump(-1, ' ', false, json::error_handler_t::replace);
    return proposed;
}

int keyFieldsAmong(const ColumnNames& columns) {
    Header header(columns);
    return static_cast<int>(std::ranges::count_if(keyFields, [&](Field field) { return !header.of(field).empty(); }));
}

} // namespace recondesk::formats
