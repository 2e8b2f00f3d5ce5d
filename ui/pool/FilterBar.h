#pragma once

#include "domain/Pool.h"
#include "shell/Page.h"

#include <QTimer>

class QBoxLayout;
class QComboBox;
class QLineEdit;

namespace recondesk::ui {

class Button;

/// Chooses diffs by type, openness, text and day. Its filter names no feed and no cause.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    /// `tools` stand at the end of its second line.
    FilterBar(const PageContext& context, QBoxLayout* tools);

    const DiffFilter& filter() const { return m_filter; }
    /// Without a signal.
    void setFilter(const DiffFilter& filter);
    /// Whether it could hide an open diff.
    bool narrows() const;
    void showCounts(const PoolSummary& ofAllTypes);
    /// Offers the days that the selected feeds have runs for.
    void listDays();

signals:
    void changed();
    /// The person is done typing, and wants the list.
    void left();

private:
    QBoxLayout* typeChips();
    QBoxLayout* opennessChips();
    void addTextFilter();
    void addDayFilter();
    void askForDays();
    void edit(const std::function<void(DiffFilter&)>& change);

    PageContext m_context;
    DiffFilter m_filter;
    QLineEdit* m_text;
    QComboBox* m_days;
    std::vector<std::pair<QAction*, Button*>> m_types; ///< All types first.
    std::vector<QAction*> m_openness;
    QTimer m_pause;
};

} // namespace recondesk::ui
