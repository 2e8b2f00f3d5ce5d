#pragma once

#include "workflow/Act.h"

/// Who may act on a diff, as it stands. The diff must have been loaded.
namespace recondesk::workflow {

/// Open, and as it was shown.
Result<StoredDiff> openDiff(Act& act, const Target& target);
/// Also not waiting for an approval.
Result<StoredDiff> workableDiff(Act& act, const Target& target);
/// Also in progress with this person.
Result<StoredDiff> heldDiff(Act& act, const Target& target);

/// Refuses a diff that someone else holds.
Result<> checkNotOthers(const Act& act, const StoredDiff& diff);
void giveTo(Act& act, StoredDiff diff, const User& user, AuditAction action);
/// As a ticket that nobody holds.
StoredDiff released(StoredDiff diff);

} // namespace recondesk::workflow
