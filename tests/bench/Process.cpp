#include "Process.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <fstream>
#include <sstream>

namespace recondesk::bench {
namespace {

std::string contentOf(const char* path) {
    std::ostringstream text;
    text << std::ifstream(path).rdbuf();
    return text.str();
}

rusage forkAndWait(const std::function<void()>& work) {
    std::fflush(nullptr);
    const pid_t child = fork();
    if (child == 0) {
        work();
        _exit(0);
    }
    int status = 0;
    rusage usage{};
    if (wait4(child, &status, 0, &usage) != child || !WIFEXITED(status) || WEXITSTATUS(status) > 1) {
        throw std::runtime_error("A program failed: " + contentOf("errors.txt"));
    }
    return usage;
}

} // namespace

void inChildProcess(const std::function<void()>& work) {
    forkAndWait(work);
}

Measurement measure(std::vector<std::string> command) {
    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t index = 0; index < command.size(); ++index) {
        arguments[index] = command[index].data();
    }
    const auto start = std::chrono::steady_clock::now();
    const rusage usage = forkAndWait([&] {
        if (std::freopen("output.txt", "w", stdout) != nullptr && std::freopen("errors.txt", "w", stderr) != nullptr) {
            execvp(arguments[0], arguments.data());
        }
        _exit(127);
    });
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
    return {elapsed.count(), static_cast<double>(usage.ru_maxrss) / 1024, contentOf("output.txt")};
}

} // namespace recondesk::bench
