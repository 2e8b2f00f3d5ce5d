#include "reports/PeriodEdit.h"

#include "shell/Commands.h"
#include "widgets/Button.h"
#include "widgets/Forms.h"
#include "widgets/Layout.h"

#include <QComboBox>
#include <QDateEdit>

namespace recondesk::ui {

PeriodEdit::PeriodEdit(Commands& commands)
    : m_unit(comboBox("reports.unit", tr("Day or month"))), m_date(new QDateEdit) {
    m_unit->addItems({tr("Day"), tr("Month")});
    m_date->setObjectName("reports.date");
    m_date->setAccessibleName(tr("Period"));
    m_date->setDateRange({firstYear, 1, 1}, {lastYear, 12, 31});
    m_date->setCalendarPopup(true);
    m_date->setKeyboardTracking(false);
    m_date->setFixedWidth(128);
    QAction* earlier =
        commands.add(this, {"reports.earlier", tr("Show the period before"), {"[", "Alt+Left"}}, [this] { step(-1); });
    QAction* later =
        commands.add(this, {"reports.later", tr("Show the period after"), {"]", "Alt+Right"}}, [this] { step(1); });
    commands.add(this, {"reports.switchUnit", tr("Switch between the day and its month"), letterKeys('M')},
                 [this] { choose(m_day, m_unit->currentIndex() == 0); });
    commands.add(this, {"reports.chooseDate", tr("Choose the date"), letterKeys('D')}, [this] { m_date->setFocus(); });
    setLayout(hbox({m_unit, 4, new Button(earlier, {}, Button::Quiet, Icon::ArrowLeft), m_date,
                    new Button(later, {}, Button::Quiet, Icon::ArrowRight)},
                   2));
    connect(m_unit, &QComboBox::activated, this, [this](int index) { choose(m_day, index == 1); });
    connect(m_date, &QDateEdit::dateChanged, this, [this](QDate date) {
        choose({static_cast<std::int32_t>(toDate({}).daysTo(date))}, m_unit->currentIndex() == 1);
    });
}

DayRange PeriodEdit::period() const {
    return m_unit->currentIndex() == 1 ? DayRange::monthOf(m_day) : DayRange{m_day, m_day};
}

void PeriodEdit::setPeriod(Day day, bool month) {
    m_day = day;
    m_unit->setCurrentIndex(month ? 1 : 0);
    const QSignalBlocker quiet(m_date);
    m_date->setDisplayFormat(month ? "yyyy-MM" : "yyyy-MM-dd");
    m_date->setDate(toDate(day));
}

void PeriodEdit::choose(Day day, bool month) {
    setPeriod(day, month);
    emit edited();
}

void PeriodEdit::step(int periods) {
    m_date->setDate(m_unit->currentIndex() == 1 ? toDate(m_day).addMonths(periods) : toDate(m_day).addDays(periods));
}

} // namespace recondesk::ui
