#include "start/Entrance.h"

#include "shell/Commands.h"
#include "widgets/Button.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"

namespace recondesk::ui {

QLayout* entrance(const Commands& commands, QBoxLayout* content) {
    auto* theme = new Button(QCoreApplication::translate("Entrance", "Theme"), Button::Quiet, Icon::SunMoon);
    theme->setMenu(commands.menu({"theme."}, theme));
    QBoxLayout* corner = hbox({Stretch{}}, 2);
    for (const char* id : {"language.english", "language.chinese"}) {
        corner->addWidget(new Button(commands.find(id), commands.find(id)->text(), Button::Chip));
    }
    corner->addWidget(theme);

    auto* name = new Label(QCoreApplication::translate("Entrance", "Recondesk"), Label::Title);
    QBoxLayout* brand = hbox({Stretch{}, logo(32), name, Stretch{}}, 10);
    QWidget* box = card(padded(content, 28, 24));
    return vbox({canvas(padded(vbox({corner, Stretch{}, brand, 12, centred(box, 500), 56, Stretch{}}), 12, 9))});
}

QBoxLayout* entranceHeading(const QString& title, const QString& text) {
    return vbox({new Label(title, Label::Title, Label::Wrap), new Label(text, Label::Muted, Label::Wrap), 6}, 4);
}

} // namespace recondesk::ui
