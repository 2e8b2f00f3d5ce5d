#include "Commands.h"
#include "workflow/Match.h"

namespace recondesk::cli {
namespace {

std::string summaryOf(const RunCounts& counts) {
    return std::to_string(counts.trades) + " trades: " + std::to_string(counts.matched) + " matched, " +
           std::to_string(counts.inTransit) + " in transit; " + std::to_string(counts.raised);
}

std::string summaryOf(const Proof& proof) {
    std::string text =
        std::string(proof.currency.code()) + ": ledger " + Money{proof.ledgerMinor, proof.currency}.text();
    for (const ProofLine& line : proof.lines) {
        text += (line.amountMinor < 0 ? " - " : " + ") + Money{std::abs(line.amountMinor), proof.currency}.text() +
                ' ' + std::string(codeOf(line.item));
    }
    return text + " = channel " + Money{proof.channelMinor, proof.currency}.text();
}

} // namespace

std::vector<Field> fieldsOf(const Diff& diff) {
    return {
        {"trade_no", diff.subject.tradeNo},       {"refund_no", diff.subject.refundNo}, {"type", codeOf(diff.type())},
        {"reason", codeOf(diff.reason)},          {"side", codesOf(diff.side)},         {"amount", diff.amount},
        {"currency", diff.amount.currency.code()}};
}

std::vector<Field> fieldsOf(const Record& record, const std::string& time) {
    Field state{"state"};
    if (record.state != State::Unmapped) {
        state.value = codeOf(record.state);
    }
    const auto fee = record.feeMinor ? std::optional(Money{*record.feeMinor, record.currency}) : std::nullopt;
    return {{"trade_no", record.tradeNo},
            {"refund_no", record.refundNo},
            {"channel_trade_no", record.serial},
            {"direction", codeOf(record.direction)},
            {"amount", Money{record.amountMinor, record.currency}},
            {"currency", record.currency.code()},
            {"fee", fee},
            {"status", record.status},
            state,
            {"time", time},
            {"line", record.origin.line}};
}

Outcome read(const Arguments& arguments, Output& output) {
    RD_TRY(const Calendar calendar, Calendar::inZone(arguments.settings.timeZone));
    std::int64_t count = 0;
    const auto print = [&](const Record& record) {
        ++count;
        output.row(fieldsOf(record, calendar.isoText(record.time)));
    };
    RD_TRY(
        const auto summary,
        workflow::readRecords({arguments.files, arguments.settings, arguments.format, arguments.ignoreTotals}, print));
    output.summarise(
        (count == 0 ? "The file has a header but no rows" : std::to_string(count) + " records") +
        (summary.leftOut > 0 ? ", and " + std::to_string(summary.leftOut) + " rows left out by a filter" : "") +
        ". Format: " + summary.format + (summary.totalsChecked ? "; its own totals agree." : "."));
    return ExitStatus::Done;
}

Outcome match(const Arguments& arguments, Output& output) {
    Progress progress;
    RD_TRY(const auto outcome,
           workflow::matchFiles(
               {arguments.paths, arguments.settings, arguments.format, arguments.until, arguments.threads}, progress));
    RD_TRY(const Calendar calendar, Calendar::inZone(arguments.settings.timeZone));
    for (const Diff& diff : outcome.diffs) {
        output.row(fieldsOf(diff));
    }
    for (const std::string& file : outcome.emptyFiles) {
        output.summarise(file + ": The file has a header but no rows.");
    }
    output.summarise(summaryOf(outcome.counts) + " diffs" +
                     (outcome.until ? ", with the data complete until " + calendar.isoText(*outcome.until) : ""));
    for (const Proof& proof : outcome.proofs) {
        output.summarise(summaryOf(proof));
    }
    return outcome.diffs.empty() ? ExitStatus::Done : ExitStatus::DiffsFound;
}

} // namespace recondesk::cli
