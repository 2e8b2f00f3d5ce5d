#pragma once

#include "domain/Settings.h"
#include "workflow/Request.h"
#include "workflow/Session.h"

namespace recondesk::workflow {

/// Needs the admin role. The feed gets a cash account of its own in the chart.
Result<Feed> addFeed(Session& session, const std::string& name, const FeedSettings& settings = {});
/// By name.
Result<std::vector<Feed>> listFeeds(Session& session);
Result<Feed> feedNamed(Session& session, const std::string& name);

Result<Settings> loadSettings(Session& session);

/// Takes changesBetween(flatten(loaded), flatten(edited)), from an admin or an operator. An admin's set-up before the
/// first run (the feed's own, for a feed's settings) is done at once and gives 0. Any other change is proposed, and
/// gives the proposal's id. It is refused if someone has changed one of those values since they were loaded.
Result<std::int64_t> changeSettings(Session& session, const FieldChanges& changes, const Request& request = {});

/// changeSettings for one word of a status map. Once it holds, rerunUnmapped closes the diffs that the word raised.
Result<std::int64_t> mapStatus(Session& session, std::int64_t feedId, Source source, const std::string& word,
                               State state, const Request& request = {});
/// A word as a status map has it.
std::string statusKey(const std::string& word);

} // namespace recondesk::workflow
