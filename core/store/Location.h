#pragma once

#include "store/Database.h"

namespace recondesk::store {

/// How to reach a workspace.
struct Location {
    Engine engine = Engine::Sqlite;
    std::string driver;
    std::string options;
    std::string shown; ///< Without the password.
    std::string database;
    std::string host;
    int port = -1;
    std::string user;
    std::string password;
};

/// Refuses a file on a network share, and a server on another computer.
Result<Location> parseLocation(const std::string& location, Database::IfMissing ifMissing);

} // namespace recondesk::store
