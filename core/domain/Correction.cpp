#include "domain/Correction.h"

#include <algorithm>

namespace recondesk {

Result<std::vector<Money>> remainderOf(const std::vector<Figure>& ledger, const std::vector<Figure>& channel,
                                       const std::vector<Figure>& effects) {
    const auto hasFee = [](const Figure& figure) { return figure.feeMinor.has_value(); };
    const bool feesCompare = std::ranges::all_of(ledger, hasFee) && std::ranges::all_of(channel, hasFee) &&
                             (!ledger.empty() || std::ranges::any_of(effects, hasFee));
    MoneySums gross;
    MoneySums fees;
    for (const auto& [figures, sign] : {std::pair(&channel, 1), std::pair(&ledger, -1), std::pair(&effects, -1)}) {
        for (const Figure& figure : *figures) {
            gross.add(figure.gross.currency, WideSum{figure.gross.minor} * sign);
            fees.add(figure.gross.currency, feesCompare ? WideSum{figure.feeMinor.value_or(0)} * -sign : 0);
        }
    }
    RD_TRY(std::vector<Money> gaps, gross.totals());
    for (Money& gap : gaps) {
        if (gap.minor == 0) {
            RD_TRY(gap.minor, narrow(fees.of(gap.currency)));
        }
    }
    std::erase_if(gaps, [](Money gap) { return gap.minor == 0; });
    return gaps;
}

} // namespace recondesk
