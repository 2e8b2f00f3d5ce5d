#include "workflow/Passwords.h"

#include "domain/User.h"

#include <QString>
#include <sodium.h>

#include <array>

namespace recondesk::workflow {
namespace {

std::string argon2id(const std::string& password) {
    std::array<char, crypto_pwhash_STRBYTES> hash{};
    if (sodium_init() < 0 ||
        crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), crypto_pwhash_OPSLIMIT_INTERACTIVE,
                              crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13) != 0) {
        throw std::bad_alloc();
    }
    return hash.data();
}

} // namespace

Result<std::string> hashPassword(const std::string& password) {
    if (QString::fromStdString(password).size() < shortestPassword) {
        return fail(ErrorCode::PasswordTooShort, {std::to_string(shortestPassword)});
    }
    return argon2id(password);
}

bool passwordMatches(const std::string& hash, const std::string& password) {
    if (hash.empty()) {
        argon2id(password);
        return false;
    }
    return sodium_init() >= 0 && crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

} // namespace recondesk::workflow
