#pragma once

#include "domain/Convergence.h"
#include "domain/Hold.h"

#include <QString>

namespace recondesk::reporting {

/// What is wrong with the input, and its likely cause, in the installed language.
QString describe(const Hold& hold);
/// Such as "4 open E3 on Alipay".
QString describe(const Blocker& blocker, const std::string& feedName);
/// Such as "2 of 3 clean days".
QString describe(const Convergence& verdict);

} // namespace recondesk::reporting
