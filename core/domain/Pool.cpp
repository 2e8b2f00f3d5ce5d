#include "domain/Pool.h"

namespace recondesk {

std::string stakeText(const Diff& diff) {
    return std::string(codeOf(diff.exposure)) + ' ' + diff.stake.text() + ' ' + std::string(diff.stake.currency.code());
}

FieldValues ticketValues(const StoredDiff& diff) {
    return {{"status", std::string(codeOf(diff.status))},
            {"version", std::to_string(diff.version)},
            {"assignee", diff.ticket.assigneeName},
            {"priority", std::string(codeOf(diff.ticket.priority))},
            {"root_cause", diff.ticket.rootCause},
            {"superseded_by", diff.supersededBy == 0 ? "" : std::to_string(diff.supersededBy)}};
}

} // namespace recondesk
