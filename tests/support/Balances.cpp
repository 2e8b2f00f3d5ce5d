#include "support/Balances.h"

#include "workflow/Balances.h"
#include "workflow/Setup.h"

#include <gtest/gtest.h>

namespace recondesk::test {

std::vector<BalanceProof> balancesOf(workflow::Session& session, std::int64_t feedId, Day day) {
    const Settings settings = must(workflow::loadSettings(session));
    auto proofs = must(workflow::balanceProofs(session.database(), settings, feedId, {&day, 1})).at(0);
    for (const BalanceProof& proof : proofs) {
        EXPECT_EQ(proof.unexplainedMinor, 0) << "of feed " << feedId << " on " << day.text();
    }
    return proofs;
}

Lines linesOf(const BalanceProof& proof) {
    const auto text = [&](std::int64_t minor) { return ' ' + Money{minor, proof.currency}.text(); };
    Lines lines{"book" + text(proof.bookMinor)};
    for (const BalanceLine& line : proof.lines) {
        lines.push_back(std::string(codeOf(line.item)) + text(line.amountMinor));
        for (const OpenItem& item : line.items) {
            lines.back() += ' ' + (item.voucherNumber.empty() ? item.subject.tradeNo : item.voucherNumber);
        }
    }
    lines.push_back("statement" + text(proof.statementMinor));
    return lines;
}

} // namespace recondesk::test
