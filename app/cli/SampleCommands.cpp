#include "Commands.h"
#include "workflow/Sampling.h"

namespace recondesk::cli {

Outcome sample(Session& session, const Arguments& arguments, Output& output) {
    RD_TRY(const auto trades, workflow::runSample(session, arguments.id));
    std::int64_t item = 0;
    std::int64_t checked = 0;
    for (const SampledTrade& trade : trades) {
        const Review review = trade.review.value_or(Review());
        checked += trade.review ? 1 : 0;
        ++item;
        if (arguments.ids.empty() || std::ranges::contains(arguments.ids, item)) {
            const std::string_view verdict = !trade.review ? "unchecked" : review.wrong ? "wrong" : "right";
            output.row({{"item", item},
                        {"trade_no", trade.subject.tradeNo},
                        {"refund_no", trade.subject.refundNo},
                        {"verdict", verdict},
                        {"user", review.userName},
                        {"note", review.note}});
        }
    }
    output.summarise(std::to_string(checked) + " of " + std::to_string(item) +
                     " checked. To see a trade's records: recondesk-cli find TRADE_NO");
    return ExitStatus::Done;
}

Outcome review(Session& session, const Arguments& arguments, Output& output) {
    RD_TRY(const auto outcomes,
           workflow::reviewSample(session, arguments.id, arguments.ids, arguments.wrong, arguments.request));
    ExitStatus status = ExitStatus::Done;
    for (const workflow::Outcome& outcome : outcomes) {
        if (outcome.error) {
            status = complain(*outcome.error, "item " + std::to_string(outcome.id) + ": ");
        }
    }
    RD_CHECK(sample(session, arguments, output));
    return status;
}

} // namespace recondesk::cli
