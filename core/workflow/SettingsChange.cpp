#include "workflow/SettingsChange.h"

#include "store/Journal.h"
#include "store/Runs.h"
#include "workflow/Names.h"

#include <algorithm>
#include <utility>

namespace recondesk::workflow {
namespace {

Result<> checkPosting(const Feed& feed, const Settings& before, const Settings& after) {
    for (std::size_t index = 0; index < accountRoleCount; ++index) {
        const auto role = static_cast<AccountRole>(index);
        const std::string& code = feed.posting[role];
        const auto account = after.chart.find(code);
        if (account == after.chart.end()) {
            return fail(before.chart.contains(code) ? ErrorCode::AccountInUse : ErrorCode::UnknownAccount, {code});
        }
        const bool mayAge = role == AccountRole::Gain || role == AccountRole::Loss;
        const bool isCash =
            std::ranges::any_of(after.feeds, [&](const Feed& each) { return each.posting[AccountRole::Cash] == code; });
        if ((!mayAge && account->second.suspense != isSuspense(role)) || isCash != (role == AccountRole::Cash)) {
            return fail(ErrorCode::AccountUnsuited, {code});
        }
    }
    return {};
}

Result<> checkFeeds(store::Database& database, const Settings& before, const Settings& after) {
    RD_TRY(const auto withRuns, store::feedsWithRuns(database));
    for (const Feed& feed : after.feeds) {
        RD_TRY(const std::string name, cleanName(feed.name));
        if (name != feed.name) {
            return fail(ErrorCode::BadSettingValue, {feedPath(feed.id) + "name", feed.name});
        }
        if (std::ranges::count(after.feeds, name, &Feed::name) > 1) {
            return fail(ErrorCode::NameTaken, {name});
        }
        RD_CHECK(Calendar::inZone(feed.settings.timeZone));
        RD_CHECK(checkPosting(feed, before, after));
        // Stored files would read as other days and other money.
        if (const Feed* was = before.feed(feed.id); std::ranges::binary_search(withRuns, feed.id) &&
                                                    (was->settings.timeZone != feed.settings.timeZone ||
                                                     was->settings.cutOffMinute != feed.settings.cutOffMinute ||
                                                     was->settings.currency != feed.settings.currency)) {
            return fail(ErrorCode::SettingFixed, {name});
        }
    }
    return {};
}

Result<> checkChart(store::Database& database, const Chart& before, const Chart& after) {
    for (const auto& [code, account] : after) {
        if (account.name.empty()) {
            return fail(ErrorCode::BadSettingValue, {"account." + code + ".name", ""});
        }
    }
    for (const auto& [code, account] : before) {
        if (!after.contains(code) || after.at(code).suspense != account.suspense) {
            RD_TRY(const bool used, store::hasPostings(database, code));
            if (used) {
                return fail(ErrorCode::AccountInUse, {code});
            }
        }
    }
    return {};
}

Result<> checkPolicy(const Act& act, const Settings& after) {
    const Policy& policy = after.policy;
    RD_CHECK(Calendar::inZone(policy.hours.timeZone));
    if (policy.hours.endMinute <= policy.hours.startMinute) {
        return fail(ErrorCode::BadSettingValue, {"hours.end", flatten(after).at("hours.end")});
    }
    if (after.outbox.columns.empty()) {
        return fail(ErrorCode::BadSettingValue, {"outbox.column.01.field", ""});
    }
    if (!policy.twoApproversAbove.empty() && act.supervisors() < 2) {
        return fail(ErrorCode::TooFewSupervisors, {"2"});
    }
    return {};
}

} // namespace

Result<Settings> settingsAfter(Act& act, const FieldChanges& changes) {
    const Settings& before = act.settings();
    SettingValues values = flatten(before);
    for (const auto& [path, was, value] : changes) {
        if (std::exchange(values[path], value) != was) {
            return fail(ErrorCode::SettingOvertaken, {path});
        }
    }
    RD_TRY(Settings after, unflatten(values));
    const SettingValues read = flatten(after);
    for (const FieldChange& change : changes) {
        if (change.after.empty() && read.contains(change.field)) {
            return fail(ErrorCode::BadSettingValue, {change.field, ""});
        }
    }
    RD_CHECK(checkFeeds(act.database(), before, after));
    RD_CHECK(checkChart(act.database(), before.chart, after.chart));
    RD_CHECK(checkPolicy(act, after));
    return after;
}

Result<> applySettings(Act& act, const FieldChanges& changes) {
    RD_TRY(const Settings after, settingsAfter(act, changes));
    RD_TRY(const std::int64_t version, store::saveSettings(act.database(), changes, after));
    AuditRow row{.action = AuditAction::SettingsChanged,
                 .object = AuditObject::Settings,
                 .objectId = version,
                 .changes = changes};
    row.changes.push_back({"version", std::to_string(version - 1), std::to_string(version)});
    act.log(std::move(row));
    return act.reload();
}

} // namespace recondesk::workflow
