#include "tickets/TicketWords.h"

#include "audit/AuditWords.h"
#include "text/Pick.h"
#include "text/Words.h"
#include "vouchers/VoucherWords.h"

namespace recondesk::ui {
namespace {

constexpr std::int64_t minute = 60;
constexpr std::int64_t hour = 60 * minute;
constexpr std::int64_t soon = 10 * minute;

Tone toneOf(std::int64_t secondsLeft) {
    if (secondsLeft <= 0) {
        return Tone::Danger;
    }
    return secondsLeft <= soon ? Tone::Warning : Tone::Neutral;
}

} // namespace

Deadline Deadline::of(const StoredDiff& diff) {
    const bool runs = isOpen(diff.status) && diff.status != DiffStatus::AwaitingApproval;
    return runs ? Deadline{diff.ticket.due, diff.ticket.escalated} : Deadline{};
}

Deadline Deadline::of(const Proposal& proposal) {
    return proposal.status == ProposalStatus::Pending ? Deadline{proposal.due, proposal.escalated} : Deadline{};
}

Mark TicketWords::stage(const StoredDiff& diff) {
    Mark shown = Words::mark(diff.status);
    if (diff.status == DiffStatus::InProgress) {
        shown.word = qs(diff.ticket.assigneeName);
    } else if (diff.status == DiffStatus::AwaitingApproval) {
        shown.word = tr("In approval");
    }
    return shown;
}

QString TicketWords::span(std::int64_t seconds) {
    if (seconds < 100 * minute) {
        return tr("%1 min").arg(std::max<std::int64_t>(1, (seconds + minute - 1) / minute));
    }
    return seconds < 2 * secondsPerDay ? tr("%1 h").arg((seconds + hour / 2) / hour)
                                       : tr("%1 d").arg(seconds / secondsPerDay);
}

Cell TicketWords::countdown(const Deadline& deadline, Instant now) {
    if (deadline.due == 0) {
        return {};
    }
    const std::int64_t left = deadline.due - now;
    return Cell::toned(left > 0 ? span(left) : tr("%1 late").arg(span(-left)), toneOf(left));
}

Mark TicketWords::mark(const Deadline& deadline, Instant now) {
    const std::int64_t left = deadline.due - now;
    if (left > 0) {
        return {Icon::Clock, toneOf(left), tr("Due in %1").arg(span(left))};
    }
    const QString late = countdown(deadline, now).text;
    return {Icon::AlarmClock, toneOf(left), deadline.escalated ? tr("Escalated, %1").arg(late) : late};
}

QString TicketWords::effect(ProposalKind kind) {
    return pick(kind, {tr("Posts a voucher that brings the ledger to the channel's figure."),
                       tr("Posts a voucher that parks the booking as in transit, until the channel shows it."),
                       tr("Posts a voucher that moves the booking to the channel that has the money."),
                       tr("Posts a voucher that offsets this against the opposite item of the same order."),
                       tr("Posts a voucher that cancels an earlier one, and opens the matter again."),
                       tr("Posts a voucher that takes items out of suspense."),
                       tr("Asks the ledger to book the lost order in its usual way. No voucher is posted."),
                       tr("Asks for the money to be refunded to the payer. No voucher is posted."),
                       tr("Tells the order system that it is out of line. The books stay as they are."),
                       tr("Closes the diff without a voucher. The money at stake stays uncorrected."),
                       tr("Changes these settings for every later run and voucher."),
                       tr("Lets this person approve other people's proposals."),
                       tr("Replaces this supervisor's password with one that the proposer chose.")});
}

QString TicketWords::subject(const Proposal& proposal, const std::vector<Feed>& feeds) {
    if (!proposal.label.empty()) {
        return qs(proposal.label);
    }
    const FieldChanges& changes = proposal.draft.changes;
    return changes.empty() ? Words::mark(proposal.draft.kind).word : AuditWords::word(changes.front(), feeds).field;
}

QString TicketWords::standing(const Proposal& proposal) {
    const QString approvers = VoucherWords::approvers(proposal);
    if (proposal.status == ProposalStatus::Pending) {
        if (!proposal.approvals.empty()) {
            return tr("Approved by %1, and awaiting a second supervisor.").arg(approvers);
        }
        return proposal.approvalsNeeded > 1 ? tr("Awaiting two supervisors, as the amount is above the limit.")
                                            : tr("Awaiting a supervisor's approval.");
    }
    if (proposal.status == ProposalStatus::Approved) {
        return proposal.posted() ? tr("Approved by %1, and posted as %2.").arg(approvers, qs(proposal.number))
                                 : tr("Approved by %1.").arg(approvers);
    }
    const Decision ended = proposal.ended.value_or(Decision{});
    const QString who = qs(ended.userName);
    const QString when = Words::moment(ended.time);
    QString text = tr("Withdrawn by %1 at %2.").arg(who, when);
    if (proposal.status == ProposalStatus::Rejected) {
        text = tr("Rejected by %1 at %2.").arg(who, when);
    } else if (proposal.status == ProposalStatus::Void) {
        text = who.isEmpty() ? tr("Made void by a run at %1.").arg(when) : tr("Made void by %1 at %2.").arg(who, when);
    }
    return ended.note.empty() ? text : text + u'\n' + qs(ended.note);
}

QString TicketWords::proposals(std::int64_t count) {
    return count == 1 ? tr("1 proposal") : tr("%1 proposals").arg(Words::count(count));
}

} // namespace recondesk::ui
