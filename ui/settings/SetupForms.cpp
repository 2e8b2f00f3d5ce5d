#include "settings/SetupForms.h"

#include "settings/Fields.h"
#include "text/Words.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Submit.h"
#include "workflow/Setup.h"

#include <QLineEdit>
#include <QSpinBox>

namespace recondesk::ui {

SetupForms::FeedFields SetupForms::feedFields(const Feed& feed, bool hasRuns) {
    constexpr std::int64_t secondsPerMinute = 60;
    constexpr int most = 9'999'999;
    QLineEdit* name = lineEdit("name", qs(feed.name));
    QComboBox* zone = zoneBox("timeZone");
    showZone(zone, feed.settings.timeZone);
    QLineEdit* currency = currencyEdit(feed.settings.currency);
    zone->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    zone->setDisabled(hasRuns);
    currency->setDisabled(hasRuns);
    QSpinBox* grace = spinBox("grace", most, feed.settings.graceSeconds);
    QSpinBox* delay = spinBox("delayWindow", most, feed.settings.delayWindowSeconds / secondsPerMinute);
    QBoxLayout* layout =
        vbox({field(tr("Name"), name, tr("One merchant account at one channel.")),
              vbox({hbox({field(tr("Time zone"), zone), field(tr("Currency"), currency)}),
                    new Label(tr("The feed's first run fixes these two."), Label::Small)},
                   4),
              field(tr("Grace, in seconds"), grace, tr("A trade this young is in transit, and raises no diff yet.")),
              field(tr("Delay window, in minutes"), delay,
                    tr("A late receipt counts as delayed (E5) for this long, then as one-sided (E3)."))},
             12);
    const auto read = [=](Feed& into) -> Result<> {
        FeedSettings& settings = into.settings;
        RD_TRY(settings.currency, typedCurrency(currency));
        into.name = typed(name);
        settings.timeZone = typed(zone->lineEdit());
        settings.graceSeconds = grace->value();
        // The command line can set a window that is not whole minutes, and this form must not round it unasked.
        if (delay->value() != settings.delayWindowSeconds / secondsPerMinute) {
            settings.delayWindowSeconds = delay->value() * secondsPerMinute;
        }
        return {};
    };
    return {layout, read};
}

void SetupForms::addFeed(QWidget* parent, Workspace& workspace, const Feed& proposed,
                         const std::function<void(const Feed&)>& added) {
    const FeedFields fields = feedFields(proposed);
    const auto prepare = [read = fields.read] {
        Feed feed;
        const Result<> readable = read(feed);
        return [feed, readable](workflow::Session& session) {
            return readable.and_then([&] { return workflow::addFeed(session, feed.name, feed.settings); });
        };
    };
    openForm<Feed>(new FormDialog(parent, tr("New feed"), tr("Add feed"), fields.layout), workspace, prepare, added);
}

} // namespace recondesk::ui
