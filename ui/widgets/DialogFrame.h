#pragma once

#include "shell/Commands.h"
#include "widgets/Button.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"

#include <QCoreApplication>
#include <QDialog>
#include <QShortcut>

namespace recondesk::ui {

/// Puts `body` under a title, a line about it and a Close button. The dialog then deletes itself when closed.
inline void frameDialog(QDialog* dialog, const QString& title, const QString& about, QLayout* body, QSize size) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* close = new Button(QCoreApplication::translate("DialogFrame", "Close"));
    QBoxLayout* heading = hbox({vbox({new Label(title, Label::Lead), new Label(about, Label::Muted, Label::Wrap)}, 0),
                                close->onClick(dialog, [dialog] { dialog->reject(); })},
                               16);
    heading->setStretch(0, 1);
    QBoxLayout* whole = vbox({padded(heading, 14, 12), divider()}, 0);
    whole->addLayout(body, 1);
    dialog->setLayout(whole);
    dialog->resize(size.boundedTo(dialog->parentWidget()->window()->size()));
}

/// For a dialog's button: the letter alone, which it shows, and with Alt for when an input method takes the letters.
inline void addKeys(Button* button, char letter) {
    button->withNote(QChar::fromLatin1(letter));
    for (const QString& keys : letterKeys(letter)) {
        new QShortcut(QKeySequence(keys), button, button, &Button::click);
    }
}

} // namespace recondesk::ui
