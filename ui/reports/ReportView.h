#pragma once

#include "domain/Report.h"
#include "shell/Page.h"
#include "text/Cell.h"

#include <memory>

class QBoxLayout;
class QStackedWidget;

namespace recondesk::reporting {
class ReportText;
}

namespace recondesk::ui {

class Button;
class ScrollPane;
class Table;

/// A report on the screen: its summaries, and a tab for each list.
class ReportView : public QWidget {
    Q_OBJECT

public:
    explicit ReportView(const PageContext& context);

    /// Of the same kind as the last, it keeps the tab.
    void present(std::shared_ptr<const Report> report);
    void presentError(const Error& error);

private:
    void showTabs();
    void openTab(int index);
    QLayout* summaries();
    QLayout* facts() const;
    /// With `stretch`, its widest column of text takes the room that is left.
    void fill(Table* view, const ReportTable& table, bool stretch);
    void follow(ReportLink link);

    PageContext m_context;
    std::shared_ptr<const reporting::ReportText> m_words;
    std::shared_ptr<const Report> m_report;
    int m_tab = 0; ///< 0 for the summaries, or a list's number.
    std::vector<Button*> m_tabs;
    QWidget* m_tabBar;
    QStackedWidget* m_body;
    ScrollPane* m_summaries;
    Table* m_list;
};

} // namespace recondesk::ui
