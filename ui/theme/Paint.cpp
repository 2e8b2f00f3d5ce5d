#include "theme/Paint.h"

#include <QHash>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QRawFont>

namespace recondesk::ui {
namespace {

constexpr int pillIcon = 13;
constexpr int pillPadding = 7;
constexpr int pillTextLeft = pillPadding + pillIcon + 4;

QFont pillFont() {
    return textFont(-1, QFont::DemiBold);
}

class PaintedIcon : public QIconEngine {
public:
    using Painter = std::function<void(QPainter&, const QRect&)>;
    explicit PaintedIcon(Painter paint) : m_paint(std::move(paint)) {}

    QIconEngine* clone() const override { return new PaintedIcon(m_paint); }
    void paint(QPainter* painter, const QRect& rect, QIcon::Mode, QIcon::State) override { m_paint(*painter, rect); }
    QPixmap pixmap(const QSize& size, QIcon::Mode, QIcon::State) override {
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        m_paint(painter, image.rect());
        return image;
    }

private:
    Painter m_paint;
};

constexpr int outlineSize = 96;

/// An outline rather than text, which would take colour fringes and the font's hinting.
QPainterPath outlineOf(Icon icon) {
    static QHash<char16_t, QPainterPath> outlines;
    const auto code = static_cast<char16_t>(icon);
    if (!outlines.contains(code)) {
        const QRawFont font(QString(":/icons/lucide.ttf"), outlineSize, QFont::PreferNoHinting);
        outlines[code] = font.pathForGlyph(font.glyphIndexesForString(QChar(code)).value(0));
    }
    return outlines[code];
}

} // namespace

void paintBox(QPainter& painter, const QRect& rect, const QColor& fill, const QColor& outline, int radius) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline.alpha() == 0 ? fill : outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

void paintIcon(QPainter& painter, const QRect& rect, Icon icon, const QColor& colour, int size) {
    const QPoint baseline = rect.topLeft() + QPoint((rect.width() - size) / 2, (rect.height() + size) / 2);
    const double scale = static_cast<double>(size) / outlineSize;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(baseline);
    painter.scale(scale, scale);
    painter.fillPath(outlineOf(icon), colour);
    painter.restore();
}

QSize pillSize(const Mark& mark) {
    const QFontMetrics metrics(pillFont());
    return {pillTextLeft + metrics.horizontalAdvance(mark.word) + pillPadding + 1, metrics.height() + 4};
}

void paintPill(QPainter& painter, const QRect& rect, const Mark& mark) {
    const Tokens& tokens = Tokens::current();
    const QSize size = pillSize(mark).boundedTo(rect.size());
    const QRect pill(QPoint(rect.left(), rect.top() + (rect.height() - size.height()) / 2), size);
    const QRect words = pill.adjusted(pillTextLeft, 0, -pillPadding, 0);
    paintBox(painter, pill, tokens.wash(mark.tone), Qt::transparent, cornerRadius - 1);
    paintIcon(painter, {pill.left() + pillPadding, pill.top(), pillIcon, pill.height()}, mark.icon,
              tokens.ink(mark.tone), pillIcon);
    painter.save();
    painter.setFont(pillFont());
    painter.setPen(tokens.ink(mark.tone));
    painter.drawText(words, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(mark.word, Qt::ElideRight, words.width()));
    painter.restore();
}

QIcon themedIcon(Icon icon) {
    return QIcon(new PaintedIcon([icon](QPainter& painter, const QRect& rect) {
        paintIcon(painter, rect, icon, Tokens::current().muted, rect.height());
    }));
}

QIcon applicationIcon() {
    return QIcon(new PaintedIcon([](QPainter& painter, const QRect& rect) {
        paintBox(painter, rect, Tokens::light().accent, Qt::transparent, rect.height() / 4);
        paintIcon(painter, rect, Icon::Scale, Tokens::light().onAccent, rect.height() * 2 / 3);
    }));
}

} // namespace recondesk::ui
