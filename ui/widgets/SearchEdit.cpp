#include "widgets/SearchEdit.h"

#include "shell/Commands.h"
#include "theme/Paint.h"
#include "widgets/Forms.h"

#include <utility>

namespace recondesk::ui {

SearchEdit::SearchEdit(Commands& commands, const QString& area, const QString& placeholder) {
    setObjectName(area + ".text");
    setPlaceholderText(placeholder);
    setAccessibleName(tr("Filter by text"));
    setClearButtonEnabled(true);
    addAction(themedIcon(Icon::Search), QLineEdit::LeadingPosition);
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &SearchEdit::apply);
    connect(this, &QLineEdit::textChanged, this, [this] { m_pause.start(typingPause); });
    connect(this, &QLineEdit::returnPressed, this, &SearchEdit::apply);
    connect(this, &QLineEdit::returnPressed, this, &SearchEdit::left);
    commands.add(this, {area + ".filter", tr("Filter by text"), {"/", "Ctrl+F"}}, [this] {
        setFocus();
        selectAll();
    });
    commands.add(this, {area + ".clearText", tr("Clear the text filter"), {"Esc"}, true}, [this] {
        clear();
        emit left();
    });
}

void SearchEdit::setWords(const std::string& words) {
    m_applied = words;
    setText(QString::fromStdString(words));
}

void SearchEdit::apply() {
    m_pause.stop();
    if (std::exchange(m_applied, words()) != words()) {
        emit searched();
    }
}

} // namespace recondesk::ui
