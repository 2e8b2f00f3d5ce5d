#pragma once

#include "domain/Feed.h"
#include "workflow/Session.h"

namespace recondesk::workflow {

/// Needs the admin role.
Result<User> addUser(Session& session, const std::string& name, const std::string& password, Roles roles);
Result<std::vector<User>> listUsers(Session& session);

/// Needs the admin role.
Result<Feed> addFeed(Session& session, const std::string& name, const FeedSettings& settings = {});
/// By name.
Result<std::vector<Feed>> listFeeds(Session& session);
Result<Feed> feedNamed(Session& session, const std::string& name);

} // namespace recondesk::workflow
