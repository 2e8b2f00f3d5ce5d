#pragma once

#include "store/Database.h"

/// What each request with an id asked for, and what came of it.
namespace recondesk::store {

/// The stored outcomes, if the id has been seen. Fails with RequestReused if it then asked for something else.
Result<std::optional<std::string>> answerTo(Database& database, const std::string& id, const std::string& asked);
Result<> insertAnswer(Database& database, const std::string& id, const std::string& asked, std::string outcomes);

} // namespace recondesk::store
