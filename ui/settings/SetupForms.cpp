#include "settings/SetupForms.h"

#include "settings/Fields.h"
#include "settings/SettingWords.h"
#include "text/Words.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Submit.h"
#include "workflow/Setup.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QTimeEdit>

namespace recondesk::ui {
namespace {

constexpr int columnWidth = 380;

} // namespace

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
    QLineEdit* words = lineEdit("channelWords", qs(feed.settings.channelWords));
    QBoxLayout* layout =
        vbox({field(tr("Name"), name, tr("One merchant account at one channel.")),
              vbox({hbox({field(tr("Time zone"), zone), field(tr("Currency"), currency)}),
                    new Label(tr("The feed's first run fixes these two."), Label::Small)},
                   4),
              field(tr("Grace, in seconds"), grace, tr("A trade this young is in transit, and raises no diff yet.")),
              field(tr("Delay window, in minutes"), delay,
                    tr("A late receipt counts as delayed (E5) for this long, then as one-sided (E3).")),
              field(tr("Words for it in a shared ledger"), words,
                    tr("What the ledger's channel column calls it, between commas."))},
             12);
    layout->addStrut(columnWidth);
    layout->addStretch(1);
    const FeedFields days = dayFields(feed.settings, hasRuns);
    const auto read = [=](Feed& into) -> Result<> {
        FeedSettings& settings = into.settings;
        RD_TRY(settings.currency, typedCurrency(currency));
        into.name = typed(name);
        settings.timeZone = typed(zone->lineEdit());
        settings.channelWords = typed(words);
        settings.graceSeconds = grace->value();
        // The command line can set a window that is not whole minutes, and this form must not round it unasked.
        if (delay->value() != settings.delayWindowSeconds / secondsPerMinute) {
            settings.delayWindowSeconds = delay->value() * secondsPerMinute;
        }
        return days.read(into);
    };
    return {hbox({layout, days.layout}, 28), read};
}

SetupForms::FeedFields SetupForms::dayFields(const FeedSettings& settings, bool hasRuns) {
    auto* cutOff = new QTimeEdit(QTime(settings.cutOffMinute / 60, settings.cutOffMinute % 60));
    cutOff->setObjectName("cutOff");
    cutOff->setDisplayFormat("HH:mm");
    cutOff->setDisabled(hasRuns);
    QLineEdit* lastDay = lineEdit("lastDueDay", settings.lastDay ? qs(settings.lastDay->text()) : QString());
    lastDay->setPlaceholderText(tr("None, or YYYY-MM-DD"));

    QComboBox* period = withChoices<Source>(comboBox("period"), std::array{Source::Channel, Source::Ledger},
                                            Words::name, settings.periodByLedger ? Source::Ledger : Source::Channel);
    std::vector<QCheckBox*> weekdays;
    QBoxLayout* week = hbox({}, 6);
    for (int day = 1; day <= 7; ++day) {
        weekdays.push_back(checkBox(QString("due%1").arg(day), SettingWords::weekday(day),
                                    (settings.dueWeekdays & (1 << (day - 1))) != 0));
        week->addWidget(weekdays.back());
    }
    std::map<Guard, QCheckBox*> guards;
    QBoxLayout* holds = vbox({new Label(tr("Hold a run for"), Label::Strong)}, 4);
    for (const Guard guard : allGuards) {
        guards[guard] =
            checkBox("guard." + qs(codeOf(guard)), SettingWords::name(guard), !settings.guardsOff.contains(guard));
        holds->addWidget(guards[guard]);
    }
    QBoxLayout* layout = vbox(
        {vbox({hbox({field(tr("Cut-off"), cutOff), field(tr("Last day"), lastDay)}),
               new Label(
                   tr("A business day ends at its cut-off, which the first run fixes. No day after the last is due."),
                   Label::Small, Label::Wrap)},
              4),
         vbox({new Label(tr("Due on"), Label::Strong), week}, 4),
         field(tr("A cross-day trade belongs to the day of"), period), holds, Stretch{}},
        12);
    layout->addStrut(columnWidth);
    const auto read = [=](Feed& into) -> Result<> {
        FeedSettings& edited = into.settings;
        edited.lastDay.reset();
        if (const std::string text = typed(lastDay); !text.empty()) {
            RD_TRY(edited.lastDay, Day::parse(text));
        }
        edited.cutOffMinute = cutOff->time().hour() * 60 + cutOff->time().minute();
        edited.periodByLedger = chosen<Source>(period) == Source::Ledger;
        edited.dueWeekdays = 0;
        for (std::size_t day = 0; day < weekdays.size(); ++day) {
            edited.dueWeekdays |= weekdays[day]->isChecked() ? 1 << day : 0;
        }
        edited.guardsOff = {};
        for (const auto& [guard, box] : guards) {
            if (!box->isChecked()) {
                edited.guardsOff.insert(guard);
            }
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
