#pragma once

#include "domain/Calendar.h"
#include "domain/User.h"

#include <memory>

namespace recondesk::store {
class Database;
}

namespace recondesk::workflow {

/// Proof of a sign-in, with which another thread opens a session of its own.
class Pass {
public:
    const User& user() const { return m_user; }
    /// A file's path, or a database's URL.
    const std::string& location() const { return m_location; }

private:
    friend class Session;
    std::string m_location;
    User m_user;
    Clock m_clock;
};

/// One person's connection to a workspace. It must be made, used and destroyed on one thread.
class Session {
public:
    /// Creates the workspace, with this person as its admin and an operator.
    static Result<Session> create(const std::string& location, const std::string& name, const std::string& password,
                                  Clock clock = systemTime);
    /// After five failures in a row, each further try must wait, twice as long as the last.
    static Result<Session> signIn(const std::string& location, const std::string& name, const std::string& password,
                                  Clock clock = systemTime);
    static Result<Session> resume(const Pass& pass);

    Session(Session&&) noexcept;
    Session& operator=(Session&&) noexcept;
    ~Session();

    const Pass& pass() const { return m_pass; }
    const User& user() const { return m_pass.m_user; }
    Instant now() const { return m_pass.m_clock(); }
    /// Reads the person's roles again, so that taking one away binds sessions that are already open.
    Result<> refreshUser();
    Result<> require(Role role);
    /// For unlocking the window. A wrong one counts as a failed sign-in.
    Result<> checkPassword(const std::string& password);
    store::Database& database() { return *m_database; }

private:
    Session(std::unique_ptr<store::Database> database, std::string location, User user, Clock clock);

    std::unique_ptr<store::Database> m_database;
    Pass m_pass;
};

} // namespace recondesk::workflow
