#include "workflow/Setup.h"

#include "accounting/Defaults.h"
#include "domain/Vectors.h"
#include "formats/Cells.h"
#include "store/DraftFields.h"
#include "store/Runs.h"
#include "workflow/Log.h"
#include "workflow/Names.h"
#include "workflow/SettingsChange.h"
#include "workflow/Submitter.h"

namespace recondesk::workflow {
namespace {

/// Set-up ends with a feed's first run for its own settings, and with any feed's for the others.
Result<bool> isSetUp(Act& act, const FieldChanges& changes) {
    RD_TRY(const auto withRuns, store::feedsWithRuns(act.database()));
    const auto isSettled = [&](const FieldChange& change) {
        return std::ranges::any_of(withRuns, [&](std::int64_t feedId) {
            return !change.field.starts_with("feed.") || change.field.starts_with(feedPath(feedId));
        });
    };
    return act.user().mayActAs(Role::Admin) && std::ranges::none_of(changes, isSettled);
}

Result<std::int64_t> change(Act& act, const FieldChanges& asked) {
    RD_CHECK(act.user().mayActAs(Role::Admin) ? Result<>() : requireRole(act.user(), Role::Operator));
    for (const FieldChange& each : asked) {
        const auto isOfFeed = [&](const Feed& feed) { return each.field.starts_with(feedPath(feed.id)); };
        // A feed is added by addFeed, and never taken away.
        const bool ofFeed = std::ranges::any_of(act.settings().feeds, isOfFeed);
        if (each.field.starts_with("feed.") && (!ofFeed || (each.field.ends_with(".name") && each.after.empty()))) {
            return fail(ErrorCode::BadSettingValue, {each.field, each.after});
        }
    }
    RD_TRY(const Settings after, settingsAfter(act, asked));
    // As they will be stored, however they were typed.
    const Draft draft{.kind = ProposalKind::Settings,
                      .changes = changesBetween(flatten(act.settings()), flatten(after))};
    if (draft.changes.empty()) {
        return fail(ErrorCode::NothingChanged);
    }
    RD_TRY(const bool setUp, isSetUp(act, draft.changes));
    if (!setUp) {
        return submitOne(act, draft, "");
    }
    RD_CHECK(applySettings(act, draft.changes));
    return 0;
}

} // namespace

Result<Feed> addFeed(Session& session, const std::string& name, const FeedSettings& settings) {
    Feed feed{.settings = settings};
    RD_CHECK(Act::performOne(session, {Role::Admin}, [&](Act& act) -> Result<std::int64_t> {
        RD_TRY(feed.name, cleanName(name));
        for (const std::int64_t seconds : {settings.graceSeconds, settings.delayWindowSeconds}) {
            if (seconds < 0 || seconds > longestWaitDays * secondsPerDay) {
                return fail(ErrorCode::BadSetting, {std::to_string(longestWaitDays)});
            }
        }
        RD_CHECK(Calendar::inZone(settings.timeZone));
        Settings after = act.settings();
        RD_TRY(feed.id, store::insertFeed(act.database()));
        feed.posting = accounting::openAccounts(feed.name, after);
        after.feeds.push_back(feed);
        RD_CHECK(applySettings(act, changesBetween(flatten(act.settings()), flatten(after))));
        feed = *act.settings().feed(feed.id);
        return 0;
    }));
    logEvent("added feed " + std::to_string(feed.id));
    return feed;
}

Result<std::vector<Feed>> listFeeds(Session& session) {
    return loadSettings(session).transform(partOf(&Settings::feeds));
}

Result<Feed> feedNamed(Session& session, const std::string& name) {
    RD_TRY(const auto feeds, listFeeds(session));
    const auto feed = std::ranges::find(feeds, cleanName(name).value_or(""), &Feed::name);
    return feed != feeds.end() ? Result<Feed>(*feed) : fail(ErrorCode::UnknownFeed, {name});
}

Result<Settings> loadSettings(Session& session) {
    return store::loadSettings(session.database());
}

Result<std::int64_t> changeSettings(Session& session, const FieldChanges& changes, const Request& request) {
    return Act::performOne(session, {{}, request, store::packed(std::string("settings"), changes)},
                           [&](Act& act) { return change(act, changes); });
}

Result<std::int64_t> mapStatus(Session& session, std::int64_t feedId, Source source, const std::string& word,
                               State state, const Request& request) {
    const std::string path = statusPath(feedId, source, statusKey(word));
    return Act::performOne(session, {{}, request, store::packed(path, state)}, [&](Act& act) {
        return change(act, {{path, flatten(act.settings())[path], std::string(codeOf(state))}});
    });
}

std::string statusKey(const std::string& word) {
    return formats::upperCase(formats::trimmed(word));
}

} // namespace recondesk::workflow
