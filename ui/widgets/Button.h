#pragma once

#include "theme/Paint.h"

#include <QPushButton>

#include <optional>

namespace recondesk::ui {

/// Draws its text as it is, with no mnemonic, so that it may hold a name.
class Button : public QPushButton {
public:
    enum Kind : std::uint8_t {
        Outlined,
        Primary,
        Quiet,
        Chip,   ///< Checkable.
        Row,    ///< As wide as the room, with its note at the right.
        Choice, ///< A card, with its note as a second line.
    };

    explicit Button(const QString& text, Kind kind = Outlined, std::optional<Icon> icon = {});
    /// Runs the command, shows its key in a tooltip, and is enabled with it.
    Button(QAction* command, const QString& text, Kind kind = Outlined, std::optional<Icon> icon = {});

    /// Quieter text beside the main one, such as a count.
    Button* withNote(const QString& note);
    /// For a dialog's button, which has no command: gives it a key, and shows that in a tooltip.
    Button* onKey(const QString& key);
    Button* onClick(const QObject* owner, std::function<void()> handler);
    Button* named(const QString& id);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QColor paintBackground(QPainter& painter) const;
    void paintLine(QPainter& painter, const QColor& ink) const;
    void paintChoice(QPainter& painter, const QColor& ink) const;

    Kind m_kind;
    std::optional<Icon> m_icon;
    QString m_note;
};

} // namespace recondesk::ui
