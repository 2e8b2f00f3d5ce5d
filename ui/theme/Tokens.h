#pragma once

#include <QColor>
#include <QFont>
#include <QPalette>

#include <cstdint>

namespace recondesk::ui {

/// What a colour says. It never says it alone: an icon and a word go with it.
enum class Tone : std::uint8_t { Neutral, Accent, Success, Warning, Danger, Info };

/// Every colour of a theme.
struct Tokens {
    QColor canvas; ///< Behind the navigation and the first screen.
    QColor surface;
    QColor hover;
    QColor selection;
    QColor border;
    QColor controlBorder;
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor success;
    QColor warning;
    QColor danger;
    QColor info;

    static const Tokens& light();
    static const Tokens& dark();
    /// Those of the application's palette. Read them when painting, so that a change of theme needs only a repaint.
    static const Tokens& current();

    QColor ink(Tone tone) const;
    /// A background for ink(tone).
    QColor wash(Tone tone) const;
    QPalette palette() const;
};

bool isDark(const QPalette& palette);

inline constexpr int controlHeight = 30;
inline constexpr int cornerRadius = 6;
inline constexpr int iconSide = 16;

/// The application's font, `extraPixels` larger.
QFont textFont(int extraPixels = 0, QFont::Weight weight = QFont::Normal);

} // namespace recondesk::ui
