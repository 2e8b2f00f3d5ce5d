#pragma once

#include "domain/Alert.h"
#include "domain/Hold.h"

#include <QString>

namespace recondesk::reporting {

/// What is wrong with the input, and its likely cause, in the installed language.
QString describe(const Hold& hold);
/// Such as "4 open E3 on Alipay".
QString describe(const Blocker& blocker, const std::string& feedName);
/// Such as "2 of 3 clean days".
QString describe(const Convergence& verdict);

/// Such as "Tickets past their deadline: 4". `feedName` is empty for an alert that spans the feeds.
QString headline(const Alert& alert, const std::string& feedName);
/// Its figures, or what to do about it.
QString detail(const Alert& alert);
QString describe(const GraceAdvice& advice, const std::string& feedName);

/// Such as 0.25%.
QString percent(Share share);

} // namespace recondesk::reporting
