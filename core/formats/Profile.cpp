#include "formats/Profile.h"

#include "formats/Encoding.h"
#include "formats/Limits.h"

#include <QDir>
#include <QFile>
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

Pattern pattern(const json& object, const char* key) {
    return Pattern(object.value(key, ""));
}

template <typename Enum>
std::optional<Enum> codeAt(const json& object, const char* key) {
    return object.contains(key) ? std::optional(coded<Enum>(object[key].get<std::string>())) : std::nullopt;
}

RowRule overridden(RowRule rule, const json& object) {
    for (const auto& [field, value] : members(object, "columns")) {
        rule.columns[coded<Field>(field)] = names(value);
    }
    for (const auto& [code, value] : members(object, "patterns")) {
        const auto field = coded<Field>(code);
        need(field <= Field::Serial || field == Field::Amount || field == Field::Fee, "no pattern can cut out " + code);
        rule.cuts[field] = Pattern(value.get<std::string>());
    }
    for (const auto& [word, state] : members(object, "statuses")) {
        rule.states[upperCase(word)] = coded<State>(state.get<std::string>());
    }
    return rule;
}

std::vector<RowRule> rowRules(const json& root) {
    std::vector<RowRule> rules{overridden({}, root)};
    for (const auto& [word, object] : members(root, "kinds")) {
        allowKeys(object, {"is", "pattern", "columns", "patterns", "statuses", "state"});
        RowRule rule = overridden(rules[0], object);
        const std::string is = object.value("is", "trade");
        rule.word = upperCase(word);
        rule.pattern = pattern(object, "pattern");
        rule.refund = is == "refund";
        rule.kind = rule.refund ? RowKind::Trade : coded<RowKind>(is);
        rule.state = codeAt<State>(object, "state");
        rules.push_back(std::move(rule));
    }
    return rules;
}

std::vector<TotalRule> totalRules(const json& object, const std::vector<RowRule>& rowRules) {
    using enum TotalRule::Of;
    std::vector<TotalRule> rules;
    for (const json& total : object.value("totals", json::array())) {
        allowKeys(total, {"label", "pattern", "sum", "of", "rows", "direction", "by_currency", "any_sign", "required"});
        TotalRule& rule = rules.emplace_back(TotalRule{
            .labels = names(total, "label"),
            .of = choice<TotalRule::Of>(total, "of", {{"amounts", Amounts}, {"fees", Fees}, {"net", Net}})
                      .value_or(total.contains("sum") ? Column : Rows),
            .sum = names(total, "sum"),
            .rows = upperCase(total.value("rows", "")),
            .direction = codeAt<Direction>(total, "direction"),
            .byCurrency = total.value("by_currency", false),
            .anySign = total.value("any_sign", false),
            .required = total.value("required", false),
        });
        std::ranges::transform(names(total, "pattern"), std::back_inserter(rule.patterns),
                               [](const auto& text) { return Pattern(text); });
        need(!rule.labels.empty(), "a total needs a label");
        need(std::ranges::contains(rowRules, rule.rows, &RowRule::word), "unknown kind of row " + rule.rows);
    }
    return rules;
}

void readShape(const json& root, Profile& profile) {
    const json header = root.value("header", json::array());
    std::ranges::transform(header, std::back_inserter(profile.header), [](const json& each) { return names(each); });
    profile.marks = names(root, "marks");
    profile.knownColumns = names(root, "known_columns");
    profile.referenceOptional = root.value("reference_optional", false);
    profile.names = names(root, "names");
    profile.firstLine = pattern(root, "first_line");
    profile.linesAbove = root.value("lines_above", 0U);
    profile.shortestRow = root.value("shortest_row", 0U);
    profile.spaced = root.value("spaced", false);
    profile.cellPrefix = root.value("cell_prefix", "")[0];
    for (std::uint32_t start = 0; const std::int64_t width : root.value("widths", std::vector<std::int64_t>())) {
        need(width > 0 && width <= 1000 && profile.cellStarts.size() < limits::columns, "bad widths");
        profile.cellStarts.push_back(start);
        start += width + (profile.spaced ? 1 : 0);
    }
    for (const json& filter : root.value("filters", json::array())) {
        allowKeys(filter, {"column", "keep", "skip"});
        need(filter.contains("keep") != filter.contains("skip"), "a filter needs keep or skip");
        RowFilter& made =
            profile.filters.emplace_back(RowFilter{names(filter.at("column")), {}, filter.contains("keep")});
        need(!made.column.empty(), "a filter needs a column");
        std::ranges::transform(names(filter, made.keeps ? "keep" : "skip"), std::inserter(made.words, made.words.end()),
                               upperCase);
    }
}

void readValues(const json& root, Profile& profile) {
    using enum Profile::Unit;
    profile.currency = Currency::fromCode(root.value("currency", ""));
    need(profile.currency || !root.contains("currency"), "unknown currency");
    profile.unit =
        choice<Profile::Unit>(root, "amount_unit", {{"major", Major}, {"minor", Minor}, {"hundredths", Hundredths}})
            .value_or(Major);
    profile.decimalMark =
        choice<DecimalMark>(root, "decimal_mark", {{".", DecimalMark::Point}, {",", DecimalMark::Comma}});
    profile.signedAmounts = root.value("signed", false);
    profile.signsAreLetters = root.value("signs_are_letters", false);
    profile.outIsNegative = root.value("amount_out_is_negative", false);
    profile.feeIsNegative = root.value("fee_is_negative", false);
    profile.feeParts = names(root, "fee_parts");
    for (const auto& [word, direction] : members(root, "directions")) {
        profile.directions[upperCase(word)] = coded<Direction>(direction.get<std::string>());
    }
    profile.dateOrder = choice<DateOrder>(root, "date_order",
                                          {{"day_first", DateOrder::DayFirst},
                                           {"month_first", DateOrder::MonthFirst},
                                           {"year_first", DateOrder::YearFirst}});
    profile.timeFormat = choice<Profile::TimeFormat>(
                             root, "time_format",
                             {{"epoch", Profile::TimeFormat::Epoch}, {"MMDDhhmmss", Profile::TimeFormat::WithoutYear}})
                             .value_or(Profile::TimeFormat::Any);
    profile.timeZone = root.value("time_zone", "");
    profile.staysPaidAfterRefund = root.value("stays_paid_after_refund", false);
}

void readControls(const json& root, Profile& profile) {
    profile.trailerStart = pattern(root, "trailer_start");
    profile.totals = totalRules(root, profile.rules);
    need(profile.totals.empty() || profile.trailerStart, "a total needs a trailer_start");
    profile.netsToZero = root.value("nets_to_zero", false);
    const json summary = root.value("summary", json::object());
    allowKeys(summary, {"title", "totals", "may_leave_out"});
    profile.summary = {summary.value("title", ""), totalRules(summary, profile.rules),
                       summary.value("may_leave_out", false)};
    profile.companions = names(root, "companions");
}

void checkPatterns(const json& value, const std::string& key = {}) {
    if (value.is_structured()) {
        for (const auto& [name, part] : value.items()) {
            checkPatterns(part, value.is_array() || key == "patterns" ? key : name);
        }
    } else if (value.is_string() &&
               (key == "pattern" || key == "patterns" || key == "first_line" || key == "trailer_start")) {
        need(Pattern(value.get<std::string>()).isValid(), "bad pattern " + value.get<std::string>());
    }
}

Profile profileFrom(const json& root, bool whole) {
    allowKeys(root, {"name",
                     "source",
                     "encoding",
                     "header",
                     "marks",
                     "known_columns",
                     "reference_optional",
                     "names",
                     "first_line",
                     "lines_above",
                     "widths",
                     "spaced",
                     "shortest_row",
                     "cell_prefix",
                     "filters",
                     "currency",
                     "amount_unit",
                     "decimal_mark",
                     "signed",
                     "signs_are_letters",
                     "amount_out_is_negative",
                     "fee_is_negative",
                     "fee_parts",
                     "directions",
                     "date_order",
                     "time_format",
                     "time_zone",
                     "stays_paid_after_refund",
                     "columns",
                     "patterns",
                     "statuses",
                     "kind_column",
                     "kinds",
                     "trailer_start",
                     "totals",
                     "nets_to_zero",
                     "summary",
                     "companions"});
    Profile profile{
        .name = root.at("name").get<std::string>(),
        .source = codeAt<Source>(root, "source"),
        .encoding = root.value("encoding", ""),
        .kindColumn = names(root, "kind_column"),
        .rules = rowRules(root),
    };
    need(profile.encoding.empty() || Decoder::open(profile.encoding), "unknown encoding " + profile.encoding);
    need(profile.rules.size() == 1 || !profile.kindColumn.empty(), "kinds need a kind_column");
    readShape(root, profile);
    readValues(root, profile);
    readControls(root, profile);
    const auto has = [&](Field field) { return !profile.rules[0].columns[field].empty(); };
    need(!whole || has(Field::TradeNo) || profile.referenceOptional, "no column for trade_no");
    need(!whole || has(Field::Amount) || has(Field::Net), "no column for amount");
    need(!whole || has(Field::Time), "no column for time");
    return profile;
}

} // namespace

std::size_t Profile::ruleFor(const std::string& word) const {
    const auto kinds = std::span(rules).subspan(1);
    auto found = std::ranges::find(kinds, upperCase(word), &RowRule::word);
    if (found == kinds.end()) {
        found = std::ranges::find_if(kinds, [&](const RowRule& kind) { return kind.pattern.isIn(word); });
    }
    return found == kinds.end() ? 0 : 1 + (found - kinds.begin());
}

Result<std::shared_ptr<const Profile>> parseProfile(std::string text, bool whole) {
    try {
        // Copying a value recurses as deep as it is nested.
        const auto shallow = [](int depth, json::parse_event_t, const json&) {
            need(std::cmp_less(depth, limits::nesting), "it is nested too deeply");
            return true;
        };
        const json root = json::parse(text, shallow);
        checkPatterns(root);
        auto profile = std::make_shared<Profile>(profileFrom(root, whole));
        profile->json = std::move(text);
        return profile;
    } catch (const std::exception& fault) {
        return fail(ErrorCode::BadProfile, {fault.what()});
    }
}

Result<std::shared_ptr<const Profile>> readProfile(const std::string& path) {
    constexpr qint64 longest = 1 << 20;
    QFile file(QString::fromStdString(path));
    if (!file.open(QFile::ReadOnly)) {
        return failIn(path, ErrorCode::FileUnreadable, {file.errorString().toStdString()});
    }
    auto profile = parseProfile(file.read(longest).toStdString());
    if (!profile) {
        profile.error().file = path;
    }
    return profile;
}

const Profiles& builtInProfiles() {
    static const Profiles profiles = [] {
        Profiles all;
        const QDir folder(QStringLiteral(":/profiles"));
        for (const QString& name : folder.entryList(QDir::Files, QDir::Name)) {
            // The tests check their patterns, which would slow every start.
            QFile file(folder.filePath(name));
            file.open(QFile::ReadOnly);
            const std::string text = file.readAll().toStdString();
            auto profile = std::make_shared<Profile>(profileFrom(json::parse(text), true));
            profile->json = text;
            all.push_back(std::move(profile));
        }
        return all;
    }();
    return profiles;
}

} // namespace recondesk::formats
