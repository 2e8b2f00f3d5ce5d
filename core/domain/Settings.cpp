#include "domain/Settings.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace recondesk {
namespace {

std::string padded(std::int64_t number) {
    return (number < 10 ? "0" : "") + std::to_string(number);
}

std::string clockText(int minute) {
    return padded(minute / 60) + ':' + padded(minute % 60);
}

const char* flagText(bool flag) {
    return flag ? "yes" : "no";
}

std::string weekdaysText(int weekdays) {
    std::string days;
    for (int day = 0; day < 7; ++day) {
        days += ((weekdays >> day) & 1) == 0 ? "" : (days.empty() ? "" : ",") + std::to_string(day + 1);
    }
    return days;
}

void addFeed(const Feed& feed, SettingValues& values) {
    const std::string path = feedPath(feed.id);
    values[path + "name"] = feed.name;
    values[path + "time_zone"] = feed.settings.timeZone;
    values[path + "currency"] = feed.settings.currency.code();
    values[path + "grace"] = std::to_string(feed.settings.graceSeconds);
    values[path + "delay_window"] = std::to_string(feed.settings.delayWindowSeconds);
    values[path + "cut_off"] = clockText(feed.settings.cutOffMinute);
    values[path + "days"] = weekdaysText(feed.settings.dueWeekdays);
    values[path + "last_day"] = feed.settings.lastDay ? feed.settings.lastDay->text() : "";
    values[path + "period"] = feed.settings.periodByLedger ? "ledger" : "channel";
    values[path + "channel_words"] = feed.settings.channelWords;
    for (const Guard guard : allGuards) {
        values[path + "guard." + std::string(codeOf(guard))] = flagText(!feed.settings.guardsOff.contains(guard));
    }
    for (std::size_t role = 0; role < accountRoleCount; ++role) {
        values[path + "posting." + std::string(Codes<AccountRole>::all.at(role))] = feed.posting.codes.at(role);
    }
    for (const Source source : allSources) {
        for (const auto& [word, state] : feed.settings.statuses[source]) {
            values[statusPath(feed.id, source, word)] = codeOf(state);
        }
    }
}

void addPolicy(const Policy& policy, SettingValues& values) {
    for (const DiffType type : allDiffTypes) {
        values["deadline." + std::string(codeOf(type))] =
            std::to_string(policy.ticketMinutes.at(static_cast<std::size_t>(type)));
    }
    values["deadline.approval"] = std::to_string(policy.approvalMinutes);
    values["deadline.suspense_days"] = std::to_string(policy.suspenseDays);
    values["idle_minutes"] = std::to_string(policy.idleMinutes);
    values["hours.time_zone"] = policy.hours.timeZone;
    values["hours.start"] = clockText(policy.hours.startMinute);
    values["hours.end"] = clockText(policy.hours.endMinute);
    values["hours.days"] = weekdaysText(policy.hours.weekdays);
    values["clean_days"] = std::to_string(policy.cleanDays);
    values["sample_size"] = std::to_string(policy.sampleSize);
    values["alert.rate_factor"] = std::to_string(policy.alerts.rateFactor);
    values["alert.quiet_days"] = std::to_string(policy.alerts.quietDays);
    values["alert.outbox_hours"] = std::to_string(policy.alerts.outboxHours);
    values["alert.statement_by"] = clockText(policy.alerts.statementMinute);
    for (const Money limit : policy.twoApproversAbove) {
        values["two_approvers." + std::string(limit.currency.code())] = limit.text();
    }
    for (const std::string& cause : policy.moreCauses) {
        values["cause." + cause] = flagText(true);
    }
}

bool strip(std::string_view& path, std::string_view prefix) {
    const bool found = path.starts_with(prefix);
    path.remove_prefix(found ? prefix.size() : 0);
    return found;
}

/// Takes what stands before the next mark off the front.
std::string_view take(std::string_view& text, char mark = '.') {
    const std::string_view part = text.substr(0, text.find(mark));
    text.remove_prefix(std::min(text.size(), part.size() + 1));
    return part;
}

template <typename Number>
bool readNumber(std::string_view text, std::int64_t most, Number& number) {
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    return fault == std::errc() && end == text.data() + text.size() && std::cmp_greater_equal(number, 0) &&
           std::cmp_less_equal(number, most);
}

template <typename T>
bool assign(const std::optional<T>& value, T& into) {
    into = value.value_or(into);
    return value.has_value();
}

bool readText(std::string_view text, std::string& into) {
    constexpr std::size_t longest = 350;
    into = text;
    return text.size() <= longest && !text.starts_with(' ') && !text.ends_with(' ') &&
           std::ranges::none_of(text, [](char byte) { return static_cast<unsigned char>(byte) < ' '; }) &&
           !text.contains("\uFEFF");
}

bool readFlag(std::string_view text, bool& flag, std::string_view yes = "yes", std::string_view no = "no") {
    flag = text == yes;
    return flag || text == no;
}

bool readClock(std::string_view text, int& minute) {
    int hour = 0;
    const bool valid = readNumber(take(text, ':'), 24, hour) && readNumber(text, hour == 24 ? 0 : 59, minute);
    minute += hour * 60;
    return valid;
}

bool readWeekdays(std::string_view text, int& weekdays) {
    weekdays = 0;
    for (int day = 0; !text.empty(); weekdays |= 1 << (day - 1)) {
        if (!readNumber(take(text, ','), 7, day) || day == 0) {
            return false;
        }
    }
    return true;
}

/// A comma is taken only between thousands, so that "5,00" is never read as five hundred.
bool readLimit(std::string_view text, Money& limit) {
    std::string_view whole = take(text);
    std::string digits(take(whole, ','));
    while (!whole.empty()) {
        const std::string_view group = take(whole, ',');
        digits += group.size() == 3 ? group : "?";
    }
    const auto decimals = static_cast<std::size_t>(limit.currency.exponent());
    return !digits.empty() && text.size() <= decimals &&
           readNumber(digits.append(text).append(decimals - text.size(), '0'), INT64_MAX, limit.minor);
}

bool readFeed(std::string_view path, std::string_view value, Feed& feed) {
    constexpr std::int64_t longestWait = longestWaitDays * secondsPerDay;
    FeedSettings& settings = feed.settings;
    if (strip(path, "posting.")) {
        const auto role = fromCode<AccountRole>(path);
        return role && readText(value, feed.posting[*role]);
    }
    if (strip(path, "status.")) {
        const auto source = fromCode<Source>(take(path));
        const auto isLower = [](char byte) { return byte >= 'a' && byte <= 'z'; };
        std::string word;
        return source && readText(path, word) && std::ranges::none_of(word, isLower) &&
               assign(fromCode<State>(value), settings.statuses[*source][word]);
    }
    if (bool on = true; strip(path, "guard.")) {
        const auto guard = fromCode<Guard>(path);
        const bool valid = guard && readFlag(value, on);
        if (valid && !on) {
            settings.guardsOff.insert(*guard);
        }
        return valid;
    }
    if (path == "last_day") {
        return Day::parse(value).transform([&](Day day) { settings.lastDay = day; }).has_value();
    }
    if (path == "cut_off") {
        const bool valid = readClock(value, settings.cutOffMinute);
        settings.cutOffMinute %= 24 * 60;
        return valid;
    }
    return (path == "days" && readWeekdays(value, settings.dueWeekdays)) ||
           (path == "name" && readText(value, feed.name)) ||
           (path == "period" && readFlag(value, settings.periodByLedger, "ledger", "channel")) ||
           (path == "channel_words" && readText(value, settings.channelWords)) ||
           (path == "time_zone" && readText(value, settings.timeZone)) ||
           (path == "currency" && assign(Currency::fromCode(value), settings.currency)) ||
           (path == "grace" && readNumber(value, longestWait, settings.graceSeconds)) ||
           (path == "delay_window" && readNumber(value, longestWait, settings.delayWindowSeconds));
}

bool readPolicy(std::string_view path, std::string_view value, Policy& policy) {
    constexpr int mostMinutes = 100'000;
    constexpr int mostDays = 3660;
    constexpr int mostFactor = 1000;
    constexpr int largestSample = 1000;
    if (strip(path, "deadline.")) {
        const auto type = fromCode<DiffType>(path);
        return (type && readNumber(value, mostMinutes, policy.ticketMinutes.at(static_cast<std::size_t>(*type)))) ||
               (path == "approval" && readNumber(value, mostMinutes, policy.approvalMinutes)) ||
               (path == "suspense_days" && readNumber(value, mostDays, policy.suspenseDays));
    }
    if (AlertLimits& alerts = policy.alerts; strip(path, "alert.")) {
        return (path == "rate_factor" && readNumber(value, mostFactor, alerts.rateFactor)) ||
               (path == "quiet_days" && readNumber(value, mostDays, alerts.quietDays)) ||
               (path == "outbox_hours" && readNumber(value, mostMinutes, alerts.outboxHours)) ||
               (path == "statement_by" && readClock(value, alerts.statementMinute));
    }
    if (strip(path, "two_approvers.")) {
        Money& limit = policy.twoApproversAbove.emplace_back();
        return assign(Currency::fromCode(path), limit.currency) && readLimit(value, limit);
    }
    if (strip(path, "cause.")) {
        return !path.empty() && value == flagText(true) && !std::ranges::contains(builtInCauses, path) &&
               readText(path, policy.moreCauses.emplace_back());
    }
    return (path == "clean_days" && readNumber(value, mostDays, policy.cleanDays) && policy.cleanDays > 0) ||
           (path == "sample_size" && readNumber(value, largestSample, policy.sampleSize)) ||
           (path == "idle_minutes" && readNumber(value, mostMinutes, policy.idleMinutes)) ||
           (path == "hours.time_zone" && readText(value, policy.hours.timeZone)) ||
           (path == "hours.days" && readWeekdays(value, policy.hours.weekdays)) ||
           (path == "hours.start" && readClock(value, policy.hours.startMinute)) ||
           (path == "hours.end" && readClock(value, policy.hours.endMinute));
}

bool readOutbox(std::string_view path, std::string_view value, ExportTemplate& outbox) {
    constexpr std::int64_t mostColumns = 99;
    if (std::size_t number = 0; strip(path, "column.") && readNumber(take(path), mostColumns, number) && number > 0) {
        outbox.columns.resize(std::max(number, outbox.columns.size()));
        ExportColumn& column = outbox.columns[number - 1];
        return (path == "header" && readText(value, column.header)) ||
               (path == "text" && readText(value, column.text)) ||
               (path == "field" && assign(fromCode<ExportField>(value), column.field));
    }
    return (path == "header" && readFlag(value, outbox.header)) ||
           (path == "encoding" && readFlag(value, outbox.gbk, "GB18030", "UTF-8"));
}

bool readAccount(std::string_view path, std::string_view value, Chart& chart) {
    constexpr std::size_t longestCode = 64;
    const std::size_t dot = path.rfind('.');
    std::string code;
    if (dot == 0 || dot > longestCode || !readText(path.substr(0, dot), code)) {
        return false;
    }
    return (path.ends_with(".name") && readText(value, chart[code].name)) ||
           (path.ends_with(".suspense") && readFlag(value, chart[code].suspense));
}

bool read(std::string_view path, std::string_view value, Settings& settings) {
    if (std::int64_t id = 0; strip(path, "feed.")) {
        if (!readNumber(take(path), INT64_MAX, id)) {
            return false;
        }
        // A feed's paths lie together.
        if (settings.feeds.empty() || settings.feeds.back().id != id) {
            settings.feeds.push_back({.id = id});
        }
        return readFeed(path, value, settings.feeds.back());
    }
    return strip(path, "account.")  ? readAccount(path, value, settings.chart)
           : strip(path, "outbox.") ? readOutbox(path, value, settings.outbox)
                                    : readPolicy(path, value, settings.policy);
}

} // namespace

const Feed* Settings::feed(std::int64_t id) const {
    const auto found = std::ranges::find(feeds, id, &Feed::id);
    return found != feeds.end() ? &*found : nullptr;
}

Feed* Settings::feed(std::int64_t id) {
    return const_cast<Feed*>(std::as_const(*this).feed(id));
}

std::string feedPath(std::int64_t feedId) {
    return "feed." + std::to_string(feedId) + '.';
}

std::string statusPath(std::int64_t feedId, Source source, const std::string& word) {
    return feedPath(feedId) + "status." + std::string(codeOf(source)) + '.' + word;
}

SettingValues flatten(const Settings& settings) {
    SettingValues values;
    for (const Feed& feed : settings.feeds) {
        addFeed(feed, values);
    }
    for (const auto& [code, account] : settings.chart) {
        values["account." + code + ".name"] = account.name;
        values["account." + code + ".suspense"] = flagText(account.suspense);
    }
    addPolicy(settings.policy, values);
    values["outbox.header"] = flagText(settings.outbox.header);
    values["outbox.encoding"] = settings.outbox.gbk ? "GB18030" : "UTF-8";
    for (int number = 0; const ExportColumn& column : settings.outbox.columns) {
        const std::string path = "outbox.column." + padded(++number);
        values[path + ".header"] = column.header;
        values[path + ".field"] = codeOf(column.field);
        values[path + ".text"] = column.text;
    }
    std::erase_if(values, [](const auto& entry) { return entry.second.empty(); });
    return values;
}

Result<Settings> unflatten(const SettingValues& values) {
    Settings settings;
    for (const auto& [path, value] : values) {
        if (!value.empty() && !read(path, value, settings)) {
            return fail(ErrorCode::BadSettingValue, {path, value});
        }
    }
    std::ranges::sort(settings.feeds, {}, &Feed::name);
    return settings;
}

} // namespace recondesk
