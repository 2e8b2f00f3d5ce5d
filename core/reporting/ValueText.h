#pragma once

#include "domain/Proof.h"

#include <QString>

/// The values that both the window and the reports show, in the installed language.
namespace recondesk::reporting {

QString describe(Source source);
QString describe(ProofItem item);
QString describe(DiffStatus status);
/// With its type, such as "E3 Missing".
QString describe(Reason reason);
/// A workspace's own cause is shown as it was typed.
QString describeCause(std::string_view cause);
/// Such as −1,234.50.
QString describe(Money money);

} // namespace recondesk::reporting
