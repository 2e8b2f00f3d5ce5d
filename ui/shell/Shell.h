#pragma once

#include "shell/Page.h"
#include "theme/Icon.h"

class QBoxLayout;
class QComboBox;
class QStackedWidget;

namespace recondesk::ui {

struct Command;
class ImportDraft;
class PoolPage;

/// What a signed-in person sees: the navigation rail, the bar at the top, and the pages.
class Shell : public QWidget {
    Q_OBJECT

public:
    Shell(Workspace& workspace, ImportDraft& draft, Commands& commands, QSettings& settings, bool demo);

    void importFiles(const QStringList& paths);
    /// See Page::takeOver.
    void takeOver(const Shell& previous);

signals:
    void signOutRequested();
    void demoUserChosen(const QString& name);

private:
    struct Entry {
        Page* page;
        QAction* command;
    };

    void addPages();
    void addPage(Page* page, const Command& command, Icon icon);
    void addCommands(bool demo);
    QBoxLayout* topBar();
    void open(Page* page);
    void followWorkspace();
    void openPalette();

    PageContext m_context;
    ImportDraft& m_draft;
    QBoxLayout* m_rail;
    QStackedWidget* m_pages;
    QComboBox* m_feeds;
    PoolPage* m_pool = nullptr;
    Page* m_import = nullptr;
    std::vector<Entry> m_entries;
    bool m_awaitsFirstPage = true;
};

} // namespace recondesk::ui
