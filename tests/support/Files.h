#pragma once

#include "domain/Error.h"

#include <gtest/gtest.h>

namespace recondesk::test {

/// A temporary folder, removed with all that is in it.
class Folder {
public:
    Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder();

    std::string path(const std::string& name) const { return m_path + '/' + name; }
    /// Gives the file's path.
    std::string write(const std::string& name, const std::string& bytes) const;

private:
    std::string m_path;
};

std::string contentOf(const std::string& path);
std::string encoded(const std::string& text, const char* encoding);
std::string gzipped(const std::string& bytes);
/// Members' names are written as they are, without the UTF-8 flag.
void writeZip(const std::string& path, const std::vector<std::pair<std::string, std::string>>& members);
std::string replaced(std::string text, const std::string& from, const std::string& to);

std::string message(const Error& error);

/// The value, or a failed test that shows the error.
template <typename T>
T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error(message(result.error()));
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// The error, or a failed test.
template <typename T>
Error errorOf(Result<T> result) {
    if (result) {
        throw std::runtime_error("An error was expected.");
    }
    return std::move(result.error());
}

using Lines = std::vector<std::string>;

} // namespace recondesk::test
