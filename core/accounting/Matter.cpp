#include "accounting/Matter.h"

#include <algorithm>

namespace recondesk::accounting {

Result<Matter> Matter::of(const Feed& feed, const Diff& diff, std::uint64_t keyHash,
                          const std::vector<Evidence>& evidence, const Calendar& calendar, bool feedBooksFees) {
    Matter matter{.feed = &feed, .subject = diff.subject, .keyHash = keyHash};
    PerSource<std::int64_t> unlisted;
    std::map<std::string, int> repeats;
    for (const auto& [record, role, sourceRecords, moved] : evidence) {
        if (role == RecordRole::Repeat) {
            continue;
        }
        if (record.state == State::Unmapped) {
            return fail(ErrorCode::StatusUnmapped, {record.status});
        }
        const bool lead = role == RecordRole::Lead;
        unlisted[record.source] += lead ? sourceRecords - 1 : -1;
        if (lead && record.source == Source::Channel) {
            matter.channelClosed = !moved && record.state != State::Pending;
        }
        if (moved && record.source != Source::Upstream) {
            const std::string identity = std::string(codeOf(record.source)) + ' ' + std::to_string(record.time) + ' ' +
                                         record.signedAmount().text() + ' ' + std::string(record.currency.code()) +
                                         ' ' + record.serial;
            (record.source == Source::Ledger ? matter.ledger : matter.channel)
                .push_back({Figure::of(record), calendar.dayOf(record.time), record.voucherNo,
                            identity + " #" + std::to_string(++repeats[identity])});
        } else if (moved && lead) {
            matter.ordered = record.signedAmount();
        }
    }
    if (unlisted[Source::Ledger] + unlisted[Source::Channel] > 0) {
        return fail(ErrorCode::TooManyRecords);
    }
    if (!matter.leadsAgree()) {
        // Where the ledger already has the right record beside a wrong one, nothing needs booking again.
        const auto right = std::ranges::find_if(
            matter.ledger, [&](const Booking& each) { return each.figure.agreesWith(matter.channel.front().figure); });
        if (right != matter.ledger.end()) {
            std::rotate(matter.ledger.begin(), right, right + 1);
        }
    }
    matter.booksFees = matter.ledger.empty() ? feedBooksFees : matter.ledger.front().figure.feeMinor.has_value();
    return matter;
}

bool Matter::leadsAgree() const {
    return ledger.empty() || channel.empty() || ledger.front().figure.agreesWith(channel.front().figure);
}

const Booking* Matter::onlyExtra(Source source) const {
    const auto& own = source == Source::Ledger ? ledger : channel;
    const auto& other = source == Source::Ledger ? channel : ledger;
    return other.size() <= 1 && own.size() == other.size() + 1 && leadsAgree() && misentered.empty() ? &own.back()
                                                                                                     : nullptr;
}

Figure Matter::asBooked(Figure figure) const {
    return {figure.gross, booksFees ? figure.feeMinor : std::nullopt};
}

} // namespace recondesk::accounting
