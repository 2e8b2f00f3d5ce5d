#pragma once

#include "domain/Balances.h"
#include "support/Files.h"
#include "workflow/Session.h"

namespace recondesk::test {

/// One for each currency. The test fails if anything in them is unexplained.
std::vector<BalanceProof> balancesOf(workflow::Session& session, std::int64_t feedId, Day day);

/// "book 10.00", then "item amount" and its trades or vouchers for each line, then "statement 12.00".
Lines linesOf(const BalanceProof& proof);

} // namespace recondesk::test
