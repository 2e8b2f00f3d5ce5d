#pragma once

#include <functional>
#include <string>
#include <vector>

namespace recondesk::bench {

struct Measurement {
    double seconds = 0;
    double peakMebibytes = 0;
    std::string output;
};

/// Runs a program to its end, in the current folder. Throws unless its exit status is 0 or 1.
Measurement measure(std::vector<std::string> command);

/// A child inherits its parent's peak memory, so anything large is done in a process of its own.
void inChildProcess(const std::function<void()>& work);

} // namespace recondesk::bench
