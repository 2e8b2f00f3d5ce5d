#pragma once

#include <functional>
#include <string>
#include <vector>

namespace recondesk::bench {

/// A made-up file in one format, whose own totals are right.
struct Statement {
    std::string name;
    std::string file;
    bool isText = true; ///< Delimited or of fixed width.
    std::function<void(const std::string& path, int rows)> write;
};

std::vector<Statement> statements();

} // namespace recondesk::bench
