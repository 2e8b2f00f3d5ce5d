#include "support/Office.h"

namespace recondesk::test {

using namespace workflow;

void Office::SetUp() {
    OnEachDatabase::SetUp();
    if (session) {
        boss = hire("boss", {Role::Supervisor});
    }
}

void Office::TearDown() {
    if (session && mustVerify) {
        Progress unwatched;
        const auto broken = must(verify(*session, unwatched)).firstBreak;
        EXPECT_FALSE(broken) << codeOf(broken->kind) << ' ' << broken->where << ' ' << broken->detail;
    }
}

Session Office::hire(const std::string& name, Roles roles) {
    if (const std::int64_t proposalId = must(addUser(*session, name, password, roles)).proposalId; proposalId != 0) {
        approved(proposalId);
    }
    return must(Session::signIn(location, name, password, [this] { return now; }));
}

StoredDiff Office::diffOf(const std::string& tradeNo) {
    const auto found = diffs({.text = tradeNo});
    const auto diff = std::ranges::find(found, tradeNo, [](const StoredDiff& each) { return each.subject.tradeNo; });
    return found.at(diff - found.begin());
}

StoredDiff Office::diffById(std::int64_t id) {
    return must(diffsById(*session, {&id, 1})).at(0);
}

std::int64_t Office::proposeFix(std::int64_t diffId, const FixOptions& options) {
    must(only(claim(*session, one(diffId))));
    return must(only(propose(*session, one(diffId), options, "other", {"Checked"})));
}

Proposal Office::approved(std::int64_t proposalId) {
    must(only(approve(*boss, {&proposalId, 1})));
    return must(proposalById(*boss, proposalId));
}

void Office::set(const FieldValues& values) {
    const FieldValues before = flatten(must(loadSettings(*session)));
    FieldValues after = values;
    after.insert(before.begin(), before.end());
    if (const std::int64_t proposalId = must(changeSettings(*session, changesBetween(before, after)));
        proposalId != 0) {
        approved(proposalId);
    }
}

Lines linesOf(const Entries& entries) {
    Lines lines;
    for (const JournalEntry& entry : entries) {
        for (const VoucherLine& line : entry.lines) {
            lines.push_back(std::string(codeOf(entry.colour)) + ' ' + line.account + ' ' +
                            Money{line.debitMinor, entry.currency}.text() + ' ' +
                            Money{line.creditMinor, entry.currency}.text());
        }
    }
    return lines;
}

} // namespace recondesk::test
