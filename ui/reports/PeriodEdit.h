#pragma once

#include "domain/Calendar.h"

#include <QWidget>

class QComboBox;
class QDateEdit;

namespace recondesk::ui {

class Commands;

/// Chooses a day or a month.
class PeriodEdit : public QWidget {
    Q_OBJECT

public:
    explicit PeriodEdit(Commands& commands);

    DayRange period() const;
    /// The day is kept while its month is chosen.
    Day day() const { return m_day; }
    void setPeriod(Day day, bool month);

signals:
    void edited();

private:
    void choose(Day day, bool month);
    void step(int periods);

    Day m_day;
    QComboBox* m_unit;
    QDateEdit* m_date;
};

} // namespace recondesk::ui
