#include "Password.h"

#include "Output.h"

#include <QString>
#include <openssl/evp.h>

#include <array>

namespace recondesk::cli {

std::optional<std::string> passwordFrom(const char* variable, const std::string& prompt, bool isNew) {
    if (qEnvironmentVariableIsSet(variable)) {
        return qEnvironmentVariable(variable).toStdString();
    }
    // OpenSSL turns the echo off on every system's terminal, and back on even after Ctrl+C.
    std::array<char, 1024> password{};
    if (EVP_read_pw_string(password.data(), password.size() - 1, prompt.c_str(), isNew ? 1 : 0) != 0) {
        tell(std::string("No password was given. Type it when asked, or set ") + variable + '.');
        return std::nullopt;
    }
    return password.data();
}

} // namespace recondesk::cli
