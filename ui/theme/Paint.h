#pragma once

#include "theme/Icon.h"
#include "theme/Tokens.h"

#include <QRect>

class QIcon;
class QPainter;

namespace recondesk::ui {

/// A status as it is always shown: an icon and a word, in a colour.
struct Mark {
    Icon icon{};
    Tone tone = Tone::Neutral;
    QString word;
};

/// A rounded box. Either colour may be Qt::transparent.
void paintBox(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& outline = Qt::transparent,
              int radius = cornerRadius);
/// Centred in `rect`.
void paintIcon(QPainter& painter, const QRect& rect, Icon icon, const QColor& colour, int size = iconSide);

QSize pillSize(const Mark& mark);
/// At the left of `rect`.
void paintPill(QPainter& painter, const QRect& rect, const Mark& mark);

/// Follows the theme, and is sharp at any scale.
QIcon themedIcon(Icon icon);
QIcon applicationIcon();

} // namespace recondesk::ui
