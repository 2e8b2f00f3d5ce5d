#include "Commands.h"
#include "workflow/Totals.h"

namespace recondesk::cli {

Outcome totals(const Arguments& arguments, Output& output) {
    Progress progress;
    RD_TRY(const auto check, workflow::checkTotals(arguments.paths, arguments.settings, progress));
    for (const workflow::TotalsLine& line : check.lines) {
        if (line.differs || arguments.all) {
            output.row({{"date", line.day.text()},
                        line.hour ? Field{"hour", std::int64_t{*line.hour}} : Field{"hour"},
                        {"currency", line.currency.code()},
                        {"ledger_count", line.ledger.count},
                        {"channel_count", line.channel.count},
                        {"count_gap", line.gap.count},
                        {"ledger_amount", Money{line.ledger.amountMinor, line.currency}},
                        {"channel_amount", Money{line.channel.amountMinor, line.currency}},
                        {"amount_gap", Money{line.gap.amountMinor, line.currency}},
                        {"differs", line.differs}});
        }
    }
    if (check.days == 0) {
        tell("Neither side has a trade or a total, so nothing was compared.");
        return ExitStatus::BadInput;
    }
    output.summarise(std::to_string(check.differingDays) + " of " + std::to_string(check.days) +
                     " days differ. Totals cannot show errors that cancel out, so no day counts as reconciled.");
    for (const workflow::HourRange& range : check.toMatch) {
        output.summarise("Match in full: " + range.text());
    }
    return check.toMatch.empty() ? ExitStatus::Done : ExitStatus::DiffsFound;
}

} // namespace recondesk::cli
