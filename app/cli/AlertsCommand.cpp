#include "Commands.h"
#include "reporting/DayText.h"
#include "workflow/Alerts.h"
#include "workflow/Setup.h"

namespace recondesk::cli {

Outcome alerts(Session& session, const Arguments& arguments, Output& output) {
    std::optional<std::int64_t> feedId;
    if (!arguments.feed.empty()) {
        RD_TRY(feedId, workflow::feedNamed(session, arguments.feed).transform(partOf(&Feed::id)));
    }
    RD_TRY(const auto found, workflow::alerts(session, feedId));
    RD_TRY(const Settings settings, workflow::loadSettings(session));
    for (const Alert& alert : found) {
        const std::string feed = alert.feedId != 0 ? settings.feed(alert.feedId)->name : "";
        const std::string from = alert.days.from.text();
        const std::string to = alert.days.to.text();
        const std::string text = (reporting::headline(alert, feed) + ". " + reporting::detail(alert)).toStdString();
        const auto ofFeed = [&](std::string_view name, std::string_view value) {
            return alert.feedId != 0 ? Field{name, value} : Field{name};
        };
        output.row({{"kind", codeOf(alert.kind)},
                    {"count", alert.count},
                    ofFeed("feed", feed),
                    ofFeed("from", from),
                    ofFeed("to", to),
                    {"text", text}});
    }
    if (found.empty()) {
        output.summarise("Nothing needs attention.");
    }
    return ExitStatus::Done;
}

} // namespace recondesk::cli
