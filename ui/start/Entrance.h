#pragma once

#include <QString>

class QBoxLayout;
class QLayout;

namespace recondesk::ui {

class Commands;

/// What the start screen and the lock screen look like: a card under the name, with the language and the theme in a
/// corner.
QLayout* entrance(const Commands& commands, QBoxLayout* content);
QBoxLayout* entranceHeading(const QString& title, const QString& text);

} // namespace recondesk::ui
