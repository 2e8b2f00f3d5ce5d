#include "widgets/Button.h"

#include "text/Words.h"

#include <QAction>
#include <QPainter>

namespace recondesk::ui {
namespace {

constexpr int padding = 10;
constexpr int gap = 7;
constexpr int longestText = 280;

} // namespace

Button::Button(const QString& text, Kind kind, std::optional<Icon> icon)
    : QPushButton(text), m_kind(kind), m_icon(icon) {
    setShortcut({});
    setAttribute(Qt::WA_Hover);
    setAutoDefault(true);
    setCheckable(kind == Chip);
    setCursor(Qt::PointingHandCursor);
    // A click leaves the keyboard with the list that the button acts on.
    setFocusPolicy(Qt::TabFocus);
    setFont(textFont(0, kind == Primary || kind == Choice ? QFont::DemiBold : QFont::Normal));
    setSizePolicy(kind >= Row ? QSizePolicy::Preferred : QSizePolicy::Maximum, QSizePolicy::Fixed);
}

Button::Button(QAction* command, const QString& text, Kind kind, std::optional<Icon> icon) : Button(text, kind, icon) {
    setObjectName(command->objectName());
    setAccessibleName(command->text());
    setToolTip(plainTip(dotted({command->text(), command->shortcut().toString(QKeySequence::NativeText)})));
    const auto follow = [this, command] {
        setEnabled(command->isEnabled());
        setCheckable(command->isCheckable());
        setChecked(command->isChecked());
    };
    follow();
    connect(command, &QAction::changed, this, follow);
    connect(this, &Button::clicked, command, &QAction::trigger);
    connect(command, &QAction::triggered, this, follow);
}

Button* Button::withNote(const QString& note) {
    m_note = note;
    setAccessibleDescription(note);
    updateGeometry();
    update();
    return this;
}

Button* Button::onKey(const QString& key) {
    setShortcut(QKeySequence(key, QKeySequence::PortableText));
    setToolTip(plainTip(dotted({text(), shortcut().toString(QKeySequence::NativeText)})));
    return this;
}

Button* Button::onClick(const QObject* owner, std::function<void()> handler) {
    connect(this, &Button::clicked, owner, std::move(handler));
    return this;
}

Button* Button::named(const QString& id) {
    setObjectName(id);
    return this;
}

QSize Button::sizeHint() const {
    const QFontMetrics metrics = fontMetrics();
    if (m_kind == Choice) {
        return {longestText, 2 * metrics.height() + 28};
    }
    const int tall = std::max(controlHeight, metrics.height() + 8);
    if (text().isEmpty()) {
        return {tall, tall};
    }
    const int icons = (m_icon ? 1 : 0) + (menu() != nullptr ? 1 : 0);
    const int note = m_note.isEmpty() ? 0 : gap + metrics.horizontalAdvance(m_note);
    const int words = std::min(longestText, metrics.horizontalAdvance(text()) + 1);
    return {2 * padding + icons * (iconSide + gap) + words + note, tall};
}

/// A row of chips gives way, so that the window fits a small screen at 200%.
QSize Button::minimumSizeHint() const {
    return m_kind == Chip ? sizeHint().boundedTo({72, QWIDGETSIZE_MAX}) : sizeHint();
}

void Button::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.45);
    const QColor ink = paintBackground(painter);
    if (m_kind == Choice) {
        paintChoice(painter, ink);
    } else {
        paintLine(painter, ink);
    }
}

/// Returns the colour for the text.
QColor Button::paintBackground(QPainter& painter) const {
    const Tokens& tokens = Tokens::current();
    const bool hot = isEnabled() && (underMouse() || isDown());
    const bool bare = m_kind == Quiet || m_kind == Row || m_kind == Chip;
    const QColor clear = Qt::transparent;
    QColor ink = tokens.text;
    if (m_kind == Primary) {
        paintBox(painter, rect(), hot ? tokens.accent.darker(112) : tokens.accent);
        ink = tokens.onAccent;
    } else if (isChecked()) {
        paintBox(painter, rect(), tokens.selection);
        ink = tokens.accent;
    } else if (bare) {
        paintBox(painter, rect(), hot ? tokens.hover : clear);
    } else {
        paintBox(painter, rect(), hot ? tokens.hover : tokens.surface, tokens.controlBorder);
    }
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        paintBox(painter, rect(), clear, tokens.accent);
        paintBox(painter, rect().adjusted(1, 1, -1, -1), clear, m_kind == Primary ? ink : tokens.accent,
                 cornerRadius - 1);
    }
    return ink;
}

void Button::paintLine(QPainter& painter, const QColor& ink) const {
    const QColor quiet = m_kind == Primary || isChecked() ? ink : Tokens::current().muted;
    if (text().isEmpty() && m_icon) {
        paintIcon(painter, rect(), *m_icon, quiet);
        return;
    }
    const int inset = padding + (m_kind == Row ? 0 : std::max(0, width() - sizeHint().width()) / 2);
    QRect room = rect().adjusted(inset, 0, -inset, 0);
    if (m_icon) {
        paintIcon(painter, {room.left(), 0, iconSide, height()}, *m_icon, quiet);
        room.adjust(iconSide + gap, 0, 0, 0);
    }
    if (menu() != nullptr) {
        paintIcon(painter, {room.right() - iconSide, 0, iconSide, height()}, Icon::ChevronDown, quiet, 14);
        room.adjust(0, 0, -iconSide - gap, 0);
    }
    if (!m_note.isEmpty()) {
        painter.setPen(quiet);
        painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight, m_note);
        room.adjust(0, 0, -gap - fontMetrics().horizontalAdvance(m_note), 0);
    }
    painter.setPen(ink);
    painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, room.width()));
}

void Button::paintChoice(QPainter& painter, const QColor& ink) const {
    const Tokens& tokens = Tokens::current();
    const QRect tile(14, (height() - 36) / 2, 36, 36);
    paintBox(painter, tile, tokens.wash(Tone::Accent), Qt::transparent, 9);
    paintIcon(painter, tile, m_icon.value_or(Icon::Play), tokens.accent, 18);
    paintIcon(painter, {width() - 36, 0, 28, height()}, Icon::ChevronRight, tokens.muted);

    const QRect upper(tile.right() + 14, 0, width() - tile.right() - 50, height() / 2);
    painter.setPen(ink);
    painter.drawText(upper, Qt::AlignBottom, fontMetrics().elidedText(text(), Qt::ElideRight, upper.width()));
    painter.setPen(tokens.muted);
    painter.setFont(textFont(-1));
    painter.drawText(upper.translated(0, upper.height() + 1), Qt::AlignTop,
                     painter.fontMetrics().elidedText(m_note, Qt::ElideRight, upper.width()));
}

} // namespace recondesk::ui
