#include "Commands.h"
#include "reporting/AuditText.h"
#include "workflow/Books.h"
#include "workflow/Browse.h"
#include "workflow/Outbox.h"
#include "workflow/Proposing.h"
#include "workflow/Setup.h"
#include "workflow/Trail.h"

#include <QFileInfo>

namespace recondesk::cli {
namespace {

/// That of the working hours.
Result<Calendar> calendarOf(Session& session) {
    RD_TRY(const Settings settings, workflow::loadSettings(session));
    return Calendar::inZone(settings.policy.hours.timeZone);
}

/// JSON nests the lines, and a table gives each a row.
void printVoucher(std::vector<Field> head, const Entries& entries, Output& output) {
    Field::Objects lines;
    for (const JournalEntry& entry : entries) {
        for (const VoucherLine& line : entry.lines) {
            lines.push_back({{"line", std::ssize(lines) + 1},
                             {"colour", codeOf(entry.colour)},
                             {"account", line.account},
                             {"debit", Money{line.debitMinor, entry.currency}},
                             {"credit", Money{line.creditMinor, entry.currency}},
                             {"currency", entry.currency.code()},
                             {"account_name", line.accountName},
                             {"summary", entry.summary}});
        }
    }
    if (output.isJson() || lines.empty()) {
        head.push_back({"lines", std::move(lines)});
        output.row(head);
        return;
    }
    for (std::vector<Field>& line : lines) {
        line.insert(line.begin(), head.begin(), head.end());
        output.row(line);
    }
}

Field::Objects objectsOf(const FieldChanges& changes, const Output& output) {
    return eachOf(changes, [&](const FieldChange& change) {
        std::vector<Field> fields{{"field", change.field}, {"before", change.before}, {"after", change.after}};
        if (!output.isJson()) {
            fields.insert(fields.begin() + 2, {"", "→"});
        }
        return fields;
    });
}

Outcome forEachProposal(Session& session, const ProposalFilter& filter, ProposalOrder order,
                        const std::function<void(const Proposal&)>& print) {
    RD_TRY(const auto ids, workflow::proposalIds(session, filter, order));
    for (const auto page : pagesOf(ids)) {
        RD_TRY(const auto rows, workflow::proposalsById(session, page));
        std::ranges::for_each(rows, print);
    }
    return ExitStatus::Done;
}

void print(const Handover& handover, const Calendar& calendar, Output& output) {
    output.row({{"id", handover.id},
                {"time", calendar.isoText(handover.time)},
                {"user", handover.userName},
                {"of", handover.vouchers ? "vouchers" : "requests"},
                {"entries", handover.entries},
                {"file", handover.fileName},
                {"sha256", handover.sha256}});
}

/// The file there may be an export that nobody has imported yet.
bool isTaken(const Arguments& arguments) {
    const bool taken = QFileInfo::exists(QString::fromStdString(arguments.file));
    if (taken) {
        tell(arguments.file + ": There is a file here already. Choose another name.");
    }
    return taken;
}

Result<std::vector<std::int64_t>> auditIdsFor(Session& session, const Arguments& arguments, const Calendar& calendar) {
    AuditFilter filter = arguments.audit;
    if (!arguments.from.empty()) {
        RD_TRY(const Day from, Day::parse(arguments.from));
        filter.span.begin = calendar.startOf(from);
    }
    if (!arguments.to.empty()) {
        RD_TRY(const Day to, Day::parse(arguments.to));
        filter.span.end = calendar.startOf(to + 1);
    }
    RD_TRY(auto ids, workflow::auditIds(session, filter));
    if (arguments.id != 0) {
        RD_TRY(const auto detail, workflow::diffDetail(session, arguments.id));
        std::erase_if(
            ids, [&](std::int64_t id) { return !std::ranges::binary_search(detail.history, id, {}, &AuditRow::id); });
    }
    return ids;
}

} // namespace

std::string_view statusOf(const Proposal& proposal) {
    return proposal.posted() ? "posted" : codeOf(proposal.status);
}

Outcome draft(Session& session, const Arguments& arguments, Output& output) {
    RD_TRY(const auto fix, workflow::draftFix(session, arguments.id, arguments.fix));
    printVoucher({{"kind", codeOf(fix.draft.kind)}, {"choices", eachOf(fix.choices, codeOf<ProposalKind>)}},
                 fix.draft.entries, output);
    return ExitStatus::Done;
}

Outcome proposals(Session& session, const Arguments& arguments, Output& output) {
    RD_TRY(const Calendar calendar, calendarOf(session));
    ProposalFilter filter;
    if (!arguments.all) {
        filter.statuses = {ProposalStatus::Pending};
    }
    return forEachProposal(session, filter, ProposalOrder::Oldest, [&](const Proposal& proposal) {
        const auto stakeOf = [](Money stake) {
            return std::vector<Field>{{"amount", stake}, {"currency", stake.currency.code()}};
        };
        output.row({{"id", proposal.id},
                    {"kind", codeOf(proposal.draft.kind)},
                    {"status", statusOf(proposal)},
                    {"label", proposal.label},
                    {"stakes", eachOf(proposal.draft.stakes, stakeOf)},
                    {"proposer", proposal.proposed.userName},
                    {"time", calendar.isoText(proposal.proposed.time)},
                    {"approvals", std::ssize(proposal.approvals)},
                    {"approvals_needed", std::int64_t{proposal.approvalsNeeded}},
                    {"cause", proposal.rootCause},
                    {"note", proposal.proposed.note},
                    {"changes", objectsOf(proposal.draft.changes, output)}});
    });
}

Outcome vouchers(Session& session, const Arguments& arguments, Output& output) {
    const ProposalFilter filter{.statuses = {ProposalStatus::Pending, ProposalStatus::Approved},
                                .kinds = ProposalFilter::vouchers,
                                .period = arguments.period};
    return forEachProposal(session, filter, ProposalOrder::Number, [&](const Proposal& voucher) {
        const std::string date = voucher.date.text();
        std::vector<Field> head{{"id", voucher.id},
                                voucher.posted() ? Field{"number", voucher.number} : Field{"number"},
                                {"status", statusOf(voucher)}};
        if (output.isJson()) {
            head.insert(head.end(),
                        {voucher.posted() ? Field{"date", date} : Field{"date"},
                         {"kind", codeOf(voucher.draft.kind)},
                         {"trade_no", voucher.draft.subject.tradeNo},
                         {"refund_no", voucher.draft.subject.refundNo},
                         {"proposer", voucher.proposed.userName},
                         {"approvers", eachOf(voucher.approvals,
                                              [](const Decision& each) { return std::string_view(each.userName); })},
                         voucher.cancelledBy != 0 ? Field{"cancelled_by", voucher.cancelledBy} : Field{"cancelled_by"},
                         {"handed_over", voucher.handoverId != 0}});
        }
        printVoucher(std::move(head), voucher.draft.entries, output);
    });
}

Outcome suspense(Session& session, const Arguments& /*arguments*/, Output& output) {
    RD_TRY(const auto items, workflow::suspenseItems(session));
    for (const SuspenseItem& item : items) {
        output.row({{"id", item.id},
                    {"voucher", item.voucherNumber},
                    {"trade_no", item.subject.tradeNo},
                    {"refund_no", item.subject.refundNo},
                    {"account", item.account},
                    {"amount", item.amount},
                    {"currency", item.amount.currency.code()},
                    {"age_days", item.ageInDays(session.now())},
                    {"escalated", item.escalated}});
    }
    return ExitStatus::Done;
}

Outcome exportOutbox(Session& session, const Arguments& arguments, Output& output) {
    if (isTaken(arguments)) {
        return ExitStatus::BadInput;
    }
    RD_TRY(const Calendar calendar, calendarOf(session));
    const auto part = arguments.requests ? workflow::OutboxPart::Requests : workflow::OutboxPart::Vouchers;
    RD_TRY(const Handover handover, workflow::handOver(session, part, arguments.file));
    print(handover, calendar, output);
    return ExitStatus::Done;
}

Outcome listHandovers(Session& session, const Arguments& /*arguments*/, Output& output) {
    RD_TRY(const Calendar calendar, calendarOf(session));
    RD_TRY(const auto handovers, workflow::listHandovers(session));
    RD_TRY(const auto load, workflow::workload(session));
    for (const Handover& handover : handovers) {
        print(handover, calendar, output);
    }
    output.summarise(std::to_string(load.inOutbox) + " waiting");
    return ExitStatus::Done;
}

Outcome saveHandover(Session& session, const Arguments& arguments, Output& /*output*/) {
    if (isTaken(arguments)) {
        return ExitStatus::BadInput;
    }
    return workflow::saveHandover(session, arguments.id, arguments.file).transform([] { return ExitStatus::Done; });
}

Outcome audit(Session& session, const Arguments& arguments, Output& output) {
    RD_TRY(const Calendar calendar, calendarOf(session));
    RD_TRY(const auto ids, auditIdsFor(session, arguments, calendar));
    for (const auto page : pagesOf(ids)) {
        RD_TRY(const auto rows, workflow::auditRows(session, page));
        for (const AuditRow& row : rows) {
            const std::string time = calendar.isoText(row.time);
            std::vector<Field> fields{{"id", row.id},
                                      {"time", time},
                                      {"user", row.userName},
                                      {"rule", row.rule},
                                      {"action", codeOf(row.action)},
                                      {"object", codeOf(row.object)},
                                      {"object_id", row.objectId},
                                      {"label", row.label},
                                      {"why", row.why},
                                      {"changes", objectsOf(row.changes, output)}};
            if (output.isJson()) {
                fields.push_back({"hash", row.hash});
            }
            output.row(fields);
        }
    }
    return ExitStatus::Done;
}

Outcome verify(Session& session, const Arguments& arguments, Output& output) {
    Progress progress;
    const auto result = workflow::verify(session, progress, arguments.name);
    if (!result && result.error().code == ErrorCode::StoredDataDamaged) {
        complain(result.error());
        return ExitStatus::DiffsFound;
    }
    RD_TRY(const Verification found, Result<Verification>(result));
    if (const auto& broken = found.firstBreak) {
        output.row(
            {{"ok", false}, {"break", codeOf(broken->kind)}, {"where", broken->where}, {"detail", broken->detail}});
        output.summarise(reporting::describe(*broken).toStdString());
        return ExitStatus::DiffsFound;
    }
    output.row({{"ok", true},
                {"audit_rows", found.auditRows},
                {"vouchers", found.vouchers},
                {"diffs", found.diffs},
                {"files", found.inputs},
                {"head", found.head}});
    return ExitStatus::Done;
}

} // namespace recondesk::cli
