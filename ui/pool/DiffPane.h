#pragma once

#include "shell/Page.h"
#include "tickets/DiffCase.h"
#include "workspace/Job.h"

class QBoxLayout;
class QMenu;

namespace recondesk::ui {

class IdTable;
class ScrollPane;
class TicketActions;

/// What is chosen in a list of diffs, over what can be done with it. Of one diff it shows what is wrong, who works it,
/// and the evidence, the history or the notes.
class DiffPane : public QWidget {
    Q_OBJECT

public:
    DiffPane(const PageContext& context, const QString& area, IdTable& diffs);

    /// 0 for none.
    void open(std::int64_t id);
    /// Null while they are still being summed.
    void showMany(std::int64_t count, const PoolSummary* summary);
    /// Of the diff on the screen.
    QString tradeNumber() const;
    QMenu* actionsMenu() const;

private:
    enum Tab : std::uint8_t { EvidenceTab, HistoryTab, NotesTab };

    void addCommands(const QString& area);
    void selectTab(Tab tab);
    QBoxLayout* content();
    QBoxLayout* heading() const;
    QBoxLayout* ticketLine() const;
    QBoxLayout* notices() const;
    QBoxLayout* tabs() const;
    QBoxLayout* evidence();
    QBoxLayout* notes();

    PageContext m_context;
    IdTable& m_diffs;
    ScrollPane* m_body;
    TicketActions* m_actions;
    std::array<QAction*, 3> m_tabs{};
    Tab m_tab = EvidenceTab;
    std::optional<DiffCase> m_shown;
    Job m_load;
};

} // namespace recondesk::ui
