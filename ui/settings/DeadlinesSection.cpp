#include "settings/DeadlinesSection.h"

#include "settings/Fields.h"
#include "settings/SettingWords.h"
#include "text/Words.h"
#include "widgets/Forms.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>

namespace recondesk::ui {
namespace {

constexpr int mostMinutes = 100'000;
constexpr int mostDays = 3660;

/// In columns that line up from row to row, and give way on a small screen.
QLayout* gridOf(const std::vector<QLayout*>& fields) {
    constexpr int columns = 4;
    auto* grid = new QGridLayout;
    grid->setSpacing(12);
    for (int column = 0; column < columns; ++column) {
        grid->setColumnStretch(column, 1);
    }
    for (int index = 0; QLayout* each : fields) {
        grid->addLayout(each, index / columns, index % columns);
        ++index;
    }
    return grid;
}

QLayout* group(const QString& title, const QString& about, QLayout* controls) {
    QBoxLayout* heading = vbox({new Label(title, Label::Lead), new Label(about, Label::Small, Label::Wrap)}, 2);
    return vbox({card(padded(vbox({heading, controls}, 12), 16, 14))});
}

QString clockText(int minute) {
    return QString::asprintf("%02d:%02d", minute / 60, minute % 60);
}

} // namespace

DeadlinesSection::DeadlinesSection(const PageContext& context, SettingsDraft& draft)
    : Section(context, draft, tr("Deadlines and alerts"),
              tr("What passes its deadline is escalated, once. Set a deadline to 0 for none.")) {
    const QString none = tr("No deadline");
    std::vector<QLayout*> deadlines;
    for (const DiffType type : allDiffTypes) {
        const auto minutes = [type](Policy& policy) -> int& {
            return policy.ticketMinutes.at(static_cast<std::size_t>(type));
        };
        QWidget* box = numberEdit("deadline" + qs(codeOf(type)), mostMinutes, tr("min"), none, minutes);
        deadlines.push_back(field(Words::mark(type).word, box));
    }
    QWidget* approval = numberEdit("approvalMinutes", mostMinutes, tr("min"), none, &Policy::approvalMinutes);
    QWidget* suspense = numberEdit("suspenseDays", mostDays, tr("days"), none, &Policy::suspenseDays);
    deadlines.push_back(field(tr("Approvals"), approval));
    deadlines.push_back(field(tr("Suspense items"), suspense));
    add(group(tr("Deadlines"), tr("Minutes count working hours only. Suspense counts calendar days."),
              gridOf(deadlines)));

    QLayout* days = workingDays();
    QLayout* times =
        gridOf({field(tr("Work starts at"),
                      clockEdit("workStarts", [](Policy& policy) -> int& { return policy.hours.startMinute; })),
                field(tr("Work ends at"),
                      clockEdit("workEnds", [](Policy& policy) -> int& { return policy.hours.endMinute; })),
                field(tr("Time zone"), zoneEdit())});
    add(group(tr("Working hours"), tr("Their time zone also dates the vouchers."), vbox({days, times}, 12)));

    auto* cleanDays = qobject_cast<QSpinBox*>(numberEdit("cleanDays", mostDays, tr("days"), {}, &Policy::cleanDays));
    const QSignalBlocker quiet(cleanDays);
    cleanDays->setMinimum(1);
    add(group(tr("Convergence"),
              tr("The books have converged after this many days in a row with no new and no open diff."),
              gridOf({field(tr("Clean days"), cleanDays),
                      field(tr("Sample of each run"),
                            numberEdit("sampleSize", 1000, tr("trades"), tr("No sample"), &Policy::sampleSize))})));
    add(group(tr("Alerts"), tr("When the bell rings. Set a number to 0 for never."), alertLimits()));
}

QLayout* DeadlinesSection::alertLimits() {
    const auto of = [](int AlertLimits::* limit) {
        return [limit](Policy& policy) -> int& { return policy.alerts.*limit; };
    };
    const QString never = tr("Never");
    return gridOf(
        {field(tr("Diff rate jumps"), numberEdit("rateFactor", 1000, tr("times"), never, of(&AlertLimits::rateFactor))),
         field(tr("No diff for"), numberEdit("quietDays", mostDays, tr("days"), never, of(&AlertLimits::quietDays))),
         field(tr("In the outbox for"),
               numberEdit("outboxHours", mostMinutes, tr("hours"), never, of(&AlertLimits::outboxHours))),
         field(tr("Yesterday is not run by"), clockEdit("statementBy", of(&AlertLimits::statementMinute)))});
}

QLayout* DeadlinesSection::workingDays() {
    QBoxLayout* days = hbox({}, 16);
    for (int day = 1; day <= 7; ++day) {
        const int bit = 1 << (day - 1);
        QCheckBox* box = checkBox(QString("weekday%1").arg(day), SettingWords::weekday(day));
        box->setEnabled(mayEdit());
        connect(box, &QCheckBox::clicked, this,
                [this, bit] { edit([bit](Settings& settings) { settings.policy.hours.weekdays ^= bit; }); });
        follow([box, bit](const Settings& settings) { box->setChecked((settings.policy.hours.weekdays & bit) != 0); });
        days->addWidget(box);
    }
    days->addStretch();
    return days;
}

QWidget* DeadlinesSection::clockEdit(const QString& id, const std::function<int&(Policy&)>& minute) {
    QComboBox* box = comboBox(id);
    box->setEnabled(mayEdit());
    connect(box, &QComboBox::activated, this, [this, box, minute] {
        edit([&](Settings& settings) { minute(settings.policy) = box->currentData().toInt(); });
    });
    follow([box, minute](const Settings& settings) {
        constexpr int step = 15;
        Policy policy = settings.policy;
        const int current = minute(policy);
        if (box->findData(current) < 0) {
            box->clear();
            for (int time = 0; time <= 24 * 60; ++time) {
                if (time % step == 0 || time == current) {
                    box->addItem(clockText(time), time);
                }
            }
        }
        box->setCurrentIndex(box->findData(current));
    });
    return box;
}

QWidget* DeadlinesSection::zoneEdit() {
    QComboBox* box = zoneBox("hoursZone");
    box->setEnabled(mayEdit());
    // A name that is half typed is no zone yet, and leaving the field then puts the last one back.
    connect(box, &QComboBox::currentTextChanged, this, [this, box](const QString& text) {
        if (box->findText(text) >= 0) {
            edit([&text](Settings& settings) { settings.policy.hours.timeZone = text.toStdString(); });
        }
    });
    connect(box->lineEdit(), &QLineEdit::editingFinished, this, &Section::refresh);
    follow([box](const Settings& settings) {
        if (box->currentText() != qs(settings.policy.hours.timeZone)) {
            const QSignalBlocker quiet(box);
            showZone(box, settings.policy.hours.timeZone);
        }
    });
    return box;
}

} // namespace recondesk::ui
