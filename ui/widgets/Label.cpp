#include "widgets/Label.h"

#include "text/Words.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>
#include <QTextLayout>
#include <QtMath>

namespace recondesk::ui {
namespace {

/// Returns the height.
int layOut(QTextLayout& layout, const QLabel& label, int width) {
    QTextOption option(label.alignment() & Qt::AlignHorizontal_Mask);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setText(label.text().replace(u'\n', QChar::LineSeparator));
    layout.setFont(label.font());
    layout.setTextOption(option);
    double height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height});
        height += line.height();
    }
    layout.endLayout();
    return qCeil(height);
}

class Logo : public QWidget {
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        applicationIcon().paint(&painter, rect());
    }
};

} // namespace

Label::Label(const QString& text, Look look, Fit fit) : m_fit(fit) {
    setTextFormat(Qt::PlainText);
    setText(text);
    setWordWrap(fit == Wrap);
    const int extraPixels = std::array{0, 0, -1, 0, 2, 7}.at(look);
    setFont(textFont(extraPixels, look >= Strong ? QFont::DemiBold : QFont::Normal));
    setForegroundRole(look == Muted || look == Small ? QPalette::PlaceholderText : QPalette::WindowText);
    if (fit != Whole) {
        auto* copy = new QAction(tr("Copy"), this);
        connect(copy, &QAction::triggered, this, [this] { QGuiApplication::clipboard()->setText(this->text()); });
        addAction(copy);
        setContextMenuPolicy(Qt::ActionsContextMenu);
    }
}

QSize Label::minimumSizeHint() const {
    return m_fit == Whole ? QLabel::minimumSizeHint() : QSize(controlHeight, fontMetrics().height());
}

int Label::heightForWidth(int width) const {
    QTextLayout layout;
    return m_fit == Wrap ? layOut(layout, *this, width) : QLabel::heightForWidth(width);
}

bool Label::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && m_fit == Elide) {
        setToolTip(sizeHint().width() > width() ? plainTip(text()) : QString());
    }
    return QLabel::event(event);
}

void Label::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setPen(palette().color(foregroundRole()));
    if (m_fit == Wrap) {
        QTextLayout layout;
        const int spare = height() - layOut(layout, *this, width());
        layout.draw(&painter, QPoint(0, std::max(0, spare / 2)));
        return;
    }
    const bool cut = sizeHint().width() > width();
    painter.drawText(rect(), static_cast<int>(alignment()) | Qt::TextSingleLine,
                     cut ? fontMetrics().elidedText(text(), Qt::ElideMiddle, width()) : text());
}

Badge::Badge(const Mark& mark) {
    setMark(mark);
}

void Badge::setMark(const Mark& mark) {
    m_mark = mark;
    setText(mark.word);
    setFixedSize(pillSize(mark));
    update();
}

void Badge::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paintPill(painter, rect(), m_mark);
}

IconTile::IconTile(Icon icon, Tone tone, int side) : m_icon(icon), m_tone(tone) {
    setFixedSize(side, side);
}

void IconTile::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    paintBox(painter, rect(), Tokens::current().wash(m_tone), Qt::transparent, height() / 4);
    paintIcon(painter, rect(), m_icon, Tokens::current().ink(m_tone), std::max(iconSide, height() / 2));
}

QWidget* logo(int side) {
    auto* widget = new Logo;
    widget->setFixedSize(side, side);
    return widget;
}

} // namespace recondesk::ui
