#include "shell/Palette.h"

#include "reporting/ErrorText.h"
#include "shell/Commands.h"
#include "text/Words.h"
#include "widgets/Forms.h"
#include "widgets/Layout.h"
#include "widgets/Table.h"
#include "workflow/Browse.h"
#include "workspace/Workspace.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

#include <utility>

namespace recondesk::ui {

Palette::Palette(Workspace& workspace, Commands& commands, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_commands(commands), m_input(lineEdit("paletteInput")),
      m_list(new Table(tr("Matches"), {{}, {{}, 220}})), m_focusBefore(parent->window()->focusWidget()) {
    m_input->setPlaceholderText(tr("Find a trade or a command"));
    m_input->setAccessibleName(m_input->placeholderText());
    m_input->setFrame(false);
    m_input->setFont(textFont(2));
    m_input->installEventFilter(this);
    m_list->setObjectName("paletteList");
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->onOpen(this, [this](int row) { choose(row); });
    QWidget* box = card(padded(vbox({padded(hbox({m_input}), 12, 8), divider(), m_list, 4}, 0), 1, 1));
    setLayout(vbox({70, centred(box, 620), Stretch{}}));

    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &Palette::searchDiffs);
    connect(m_input, &QLineEdit::textChanged, this, &Palette::listCommands);
    listCommands();
    parent->installEventFilter(this);
    setGeometry(parent->rect());
    show();
    m_input->setFocus();
}

void Palette::listCommands() {
    const QString text = m_input->text().trimmed();
    const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
    m_entries.clear();
    // Going somewhere is the likeliest wish, and the window's own settings the least.
    std::multimap<int, QAction*> ranked;
    for (QAction* command : m_commands.available()) {
        ranked.emplace(command->objectName().startsWith("go.") ? 0 : (command->parent() == window() ? 2 : 1), command);
    }
    for (const auto& entry : ranked) {
        QAction* command = entry.second;
        const QString known = command->iconText() + u' ' + command->objectName();
        const auto isKnown = [&known](const QString& word) { return known.contains(word, Qt::CaseInsensitive); };
        if (command->objectName() != "palette" && std::ranges::all_of(words, isKnown)) {
            m_entries.push_back({{Cell::of({Icon::ChevronRight, Tone::Neutral, command->iconText()}),
                                  {.text = keysOf(*command), .look = Cell::Look::Muted, .flushRight = true}},
                                 [command] { command->trigger(); }});
        }
    }
    m_search.abandon();
    m_pause.stop();
    if (!text.isEmpty()) {
        m_entries.push_back(
            {{Cell::of({Icon::FileText, Tone::Neutral, tr("Show the records of trade \"%1\"").arg(text)})},
             [this, text] { emit orderChosen(text); }});
        m_entries.push_back({{Cell::of({Icon::Search, Tone::Neutral, tr("Find \"%1\" in the diff pool").arg(text)})},
                             [this, text] { emit tradeChosen(text, 0); }});
        m_pause.start(typingPause);
    }
    showEntries(0);
}

void Palette::searchDiffs() {
    const DiffFilter filter{.openness = Openness::Any, .text = m_input->text().trimmed().toStdString()};
    m_search.start(
        m_workspace.searches(),
        [filter](workflow::Session& session) -> Result<std::vector<StoredDiff>> {
            RD_TRY(const auto ids, workflow::diffIds(session, filter));
            return workflow::diffsById(session, std::span(ids).first(std::min<std::size_t>(ids.size(), 8)));
        },
        [this](const Result<std::vector<StoredDiff>>& diffs) {
            if (!diffs) {
                m_entries.push_back(
                    {{Cell::of({Icon::CircleAlert, Tone::Danger, reporting::describe(diffs.error())})}, [] {}});
            }
            for (const StoredDiff& diff : diffs.value_or(std::vector<StoredDiff>())) {
                Mark mark = Words::mark(diff.reason);
                const QString about =
                    dotted({std::exchange(mark.word, Words::trade(diff.subject)), Words::mark(diff.status).word});
                const QString text = diff.subject.tradeNo.empty() ? m_input->text() : qs(diff.subject.tradeNo);
                m_entries.push_back({{Cell::of(mark), {.text = about, .look = Cell::Look::Muted, .flushRight = true}},
                                     [this, text, id = diff.id] { emit tradeChosen(text, id); }});
            }
            showEntries(m_list->currentIndex().row());
        });
}

void Palette::showEntries(int current) {
    std::vector<Cells> rows;
    std::ranges::transform(m_entries, std::back_inserter(rows), &Entry::cells);
    m_list->setRows(rows);
    m_list->fitRows(11);
    m_list->selectRow(current);
}

void Palette::choose(int row) {
    const std::function<void()> run = m_entries.at(row).run;
    dismiss();
    run();
}

void Palette::dismiss() {
    m_input->removeEventFilter(this);
    if (m_focusBefore != nullptr) {
        m_focusBefore->setFocus();
    }
    hide();
    deleteLater();
}

bool Palette::eventFilter(QObject* watched, QEvent* event) {
    if (watched == parent()) {
        if (event->type() == QEvent::Resize) {
            setGeometry(parentWidget()->rect());
        }
        return false;
    }
    if (event->type() == QEvent::ShortcutOverride) {
        event->accept();
        return true;
    }
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    switch (static_cast<QKeyEvent*>(event)->key()) {
    case Qt::Key_Down:
    case Qt::Key_Tab:
        m_list->step(1);
        return true;
    case Qt::Key_Up:
    case Qt::Key_Backtab:
        m_list->step(-1);
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        choose(std::max(0, m_list->currentIndex().row()));
        return true;
    case Qt::Key_Escape:
        dismiss();
        return true;
    default:
        return false;
    }
}

void Palette::mousePressEvent(QMouseEvent* event) {
    if (childAt(event->pos()) == nullptr) {
        dismiss();
    }
}

void Palette::paintEvent(QPaintEvent*) {
    QPainter(this).fillRect(rect(), QColor(8, 10, 16, 110));
}

} // namespace recondesk::ui
