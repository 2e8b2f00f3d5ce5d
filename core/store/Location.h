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

/// An archive keeps no write-ahead log, so it may lie on a network share. One that exists is opened read-only.
std::string archiveLocation(const std::string& path);

/// Refuses a file on a network share, and a server on another computer.
Result<Location> parseLocation(const std::string& location, Database::IfMissing ifMissing);

} // namespace recondesk::store
