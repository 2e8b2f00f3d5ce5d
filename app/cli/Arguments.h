#pragma once

#include "domain/Feed.h"
#include "domain/Record.h"
#include "domain/User.h"

#include <variant>

namespace recondesk::cli {

enum class ExitStatus : std::uint8_t { Done = 0, DiffsFound = 1, BadInput = 2, Refused = 3 };

enum class Command : std::uint8_t { Read, Match, Init, UserAdd, UserList, FeedAdd, FeedList, Run, Diffs };

struct Arguments {
    Command command{};
    bool json = false;
    std::string workspace;
    std::string user;

    std::string file;
    std::string format;
    bool ignoreTotals = false;
    PerSource<std::vector<std::string>> paths;
    std::string until;
    unsigned threads = 0;
    FeedSettings settings;

    std::string name; ///< Of the user or the feed to add.
    Roles roles;
    std::string feed;
    std::string from;
    std::string to;
    bool onlyOpen = false;
};

/// Gives an exit status instead if it has printed help, the version, or what is wrong with the arguments.
std::variant<Arguments, ExitStatus> parseArguments(std::vector<std::string> words);

} // namespace recondesk::cli
