#include "formats/Profile.h"

#include "formats/Encoding.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace recondesk::formats {
namespace {

using nlohmann::json;

// A profile's faults are thrown, as the JSON library's are, and become one error in parseProfile.
void need(bool holds, const std::string& complaint) {
    if (!holds) {
        throw std::invalid_argument(complaint);
    }
}

/// A misspelt key would otherwise be a rule silently not applied.
void allowKeys(const json& object, std::initializer_list<std::string_view> keys) {
    for (const auto& [key, value] : object.get_ref<const json::object_t&>()) {
        need(std::ranges::contains(keys, key), "unknown key \"" + key + '"');
    }
}

json::object_t members(const json& object, const char* key) {
    return object.value(key, json::object_t());
}

ColumnNames names(const json& value) {
    return value.is_string() ? ColumnNames{value.get<std::string>()} : value.get<ColumnNames>();
}

ColumnNames names(const json& object, const char* key) {
    return names(object.value(key, json::array()));
}

template <typename Enum>
Enum coded(const std::string& code) {
    const auto value = fromCode<Enum>(code);
    need(value.has_value(), "unknown word \"" + code + '"');
    return *value;
}

template <typename Enum>
std::optional<Enum> choice(const json& object, const char* key, const std::map<std::string, Enum>& choices) {
    if (!object.contains(key)) {
        return std::nullopt;
    }
    const auto found = choices.find(object[key].get<std::string>());
    need(found != choices.end(), std::string("unknown value for \"") + key + '"');
    return found->second;
}

std::string pattern(const json& object, const char* key) {
    std::string text = object.value(key, "");
    need(text.empty() || QRegularExpression(QString::fromStdString(text)).isValid(), "bad pattern " + text);
    return text;
}

RowRule overridden(RowRule rule, const json& object) {
    for (const auto& [field, value] : members(object, "columns")) {
        rule.columns.at(static_cast<std::size_t>(coded<Field>(field))) = names(value);
    }
    for (const auto& [word, state] : members(object, "statuses")) {
        rule.states[upperCase(word)] = coded<State>(state.get<std::string>());
    }
    return rule;
}

std::vector<RowRule> rowRules(const json& root) {
    std::vector<RowRule> rules{overridden({}, root)};
    for (const Field field : {Field::TradeNo, Field::Amount, Field::Time}) {
        need(!rules[0].columns.at(static_cast<std::size_t>(field)).empty(),
             "no column for " + std::string(codeOf(field)));
    }
    for (const auto& [word, object] : members(root, "kinds")) {
        allowKeys(object, {"is", "columns", "statuses"});
        RowRule rule = overridden(rules[0], object);
        const std::string is = object.value("is", "trade");
        rule.word = upperCase(word);
        rule.refund = is == "refund";
        rule.kind = rule.refund ? RowKind::Trade : coded<RowKind>(is);
        rules.push_back(std::move(rule));
    }
    return rules;
}

Profile profileFrom(const json& root) {
    allowKeys(root, {"name", "source", "encoding", "currency", "header", "cell_prefix", "decimal_mark", "date_order",
                     "columns", "statuses", "fee_is_negative", "stays_paid_after_refund", "kind_column", "kinds",
                     "trailer_start", "totals", "companions"});
    Profile profile{
        .name = root.at("name").get<std::string>(),
        .encoding = root.value("encoding", ""),
        .currency = Currency::fromCode(root.value("currency", "")),
        .header = names(root, "header"),
        .cellPrefix = root.value("cell_prefix", "")[0],
        .decimalMark =
            choice<DecimalMark>(root, "decimal_mark", {{".", DecimalMark::Point}, {",", DecimalMark::Comma}}),
        .dateOrder = choice<DateOrder>(root, "date_order",
                                       {{"day_first", DateOrder::DayFirst}, {"month_first", DateOrder::MonthFirst}}),
        .feeIsNegative = root.value("fee_is_negative", false),
        .staysPaidAfterRefund = root.value("stays_paid_after_refund", false),
        .kindColumn = names(root, "kind_column"),
        .rules = rowRules(root),
        .trailerStart = pattern(root, "trailer_start"),
        .companions = names(root, "companions"),
    };
    need(profile.encoding.empty() || Decoder::open(profile.encoding), "unknown encoding " + profile.encoding);
    need(profile.currency || !root.contains("currency"), "unknown currency");
    need(profile.rules.size() == 1 || !profile.kindColumn.empty(), "kinds need a kind_column");
    if (root.contains("source")) {
        profile.source = coded<Source>(root["source"].get<std::string>());
    }
    for (const json& total : root.value("totals", json::array())) {
        allowKeys(total, {"label", "pattern", "sum", "rows", "required"});
        const TotalRule& rule =
            profile.totals.emplace_back(TotalRule{names(total, "label"), pattern(total, "pattern"), names(total, "sum"),
                                                  upperCase(total.value("rows", "")), total.value("required", false)});
        need(!rule.labels.empty() && !profile.trailerStart.empty(), "a total needs a label and a trailer_start");
        need(std::ranges::contains(profile.rules, rule.rows, &RowRule::word), "unknown kind of row " + rule.rows);
    }
    return profile;
}

Result<std::shared_ptr<const Profile>> readProfile(const QString& path) {
    constexpr qint64 longest = 1 << 20;
    QFile file(path);
    if (!file.open(QFile::ReadOnly)) {
        return failIn(path.toStdString(), ErrorCode::FileUnreadable, {file.errorString().toStdString()});
    }
    auto profile = parseProfile(file.read(longest).toStdString());
    if (!profile) {
        profile.error().file = path.toStdString();
    }
    return profile;
}

} // namespace

Result<std::shared_ptr<const Profile>> parseProfile(std::string text) {
    try {
        auto profile = std::make_shared<Profile>(profileFrom(json::parse(text)));
        profile->json = std::move(text);
        return profile;
    } catch (const std::exception& fault) {
        return fail(ErrorCode::BadProfile, {fault.what()});
    }
}

const Profiles& builtInProfiles() {
    static const Profiles profiles = [] {
        Profiles all;
        const QDir folder(QStringLiteral(":/profiles"));
        for (const QString& name : folder.entryList(QDir::Files, QDir::Name)) {
            all.push_back(readProfile(folder.filePath(name)).value());
        }
        return all;
    }();
    return profiles;
}

Result<std::shared_ptr<const Profile>> loadProfile(const std::string& nameOrPath) {
    std::string known;
    for (const auto& profile : builtInProfiles()) {
        if (profile->name == nameOrPath) {
            return profile;
        }
        known += (known.empty() ? "" : ", ") + profile->name;
    }
    const QString path = QString::fromStdString(nameOrPath);
    return QFile::exists(path) ? readProfile(path) : fail(ErrorCode::UnknownProfile, {nameOrPath, known});
}

} // namespace recondesk::formats
