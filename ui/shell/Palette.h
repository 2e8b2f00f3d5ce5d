#pragma once

#include "text/Cell.h"
#include "workspace/Job.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

class QLineEdit;

namespace recondesk::ui {

class Commands;
class Table;
class Workspace;

/// Finds a command by its title, or a trade by its number. It lies over its parent, and deletes itself.
class Palette : public QWidget {
    Q_OBJECT

public:
    Palette(Workspace& workspace, Commands& commands, QWidget* parent);

signals:
    void orderChosen(const QString& tradeNo);
    /// `diffId` is 0 when the search itself was chosen.
    void tradeChosen(const QString& text, std::int64_t diffId);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Entry {
        Cells cells;
        std::function<void()> run;
    };

    void listCommands();
    void searchDiffs();
    void showEntries(int current);
    void choose(int row);
    void dismiss();

    Workspace& m_workspace;
    Commands& m_commands;
    QLineEdit* m_input;
    Table* m_list;
    QPointer<QWidget> m_focusBefore;
    std::vector<Entry> m_entries;
    QTimer m_pause;
    Job m_search;
};

} // namespace recondesk::ui
