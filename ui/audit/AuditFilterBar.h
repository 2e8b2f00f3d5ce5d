#pragma once

#include "domain/Audit.h"
#include "shell/Page.h"
#include "workflow/Inspect.h"

class QBoxLayout;
class QComboBox;

namespace recondesk::ui {

class SearchEdit;
struct Command;

/// Narrows the audit trail by text, person, action, thing and day.
class AuditFilterBar : public QWidget {
    Q_OBJECT

public:
    /// `tools` stand at its right.
    AuditFilterBar(const PageContext& context, QBoxLayout* tools);

    AuditFilter filter() const;
    /// Does not count as a change.
    void setFilter(const AuditFilter& filter);
    void takeOver(const AuditFilterBar& previous);
    /// Fills the lists, and shows the filter in them.
    void listChoices();

signals:
    void changed();
    /// The keyboard should go back to the list.
    void left();

private:
    /// `choose` takes the chosen item's data, which is null for the first.
    QComboBox* addChoice(const Command& command, int width, const std::function<void(const QVariant&)>& choose);
    void listObjects();
    void listDays();
    void chooseDays(const QVariant& choice);
    void askForDays();
    Day today() const;

    PageContext m_context;
    AuditFilter m_filter;
    std::optional<DayRange> m_range; ///< In this computer's zone, as the rows' times are shown.
    SearchEdit* m_text;
    QComboBox* m_people;
    QComboBox* m_actions;
    QComboBox* m_objects;
    QComboBox* m_days;
};

} // namespace recondesk::ui
