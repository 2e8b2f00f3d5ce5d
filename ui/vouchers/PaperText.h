#pragma once

#include <QColor>
#include <QRectF>
#include <QString>

class QPainter;

namespace recondesk::ui {

/// Text on a printed form. Lengths are tenths of a millimetre, so that it breaks alike on the screen and on paper.
struct PaperText {
    QString text;
    int size = 32;
    Qt::Alignment alignment = Qt::AlignLeft;
    QColor colour = Qt::black;
    bool bold = false;

    double heightIn(double width) const;
    /// Wraps, and then shrinks, until all of it is inside `room`.
    void paint(QPainter& painter, const QRectF& room) const;
};

} // namespace recondesk::ui
