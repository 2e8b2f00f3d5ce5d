#include "vouchers/PaperText.h"

#include <QPainter>
#include <QTextLayout>

namespace recondesk::ui {
namespace {

/// Returns the height.
double layOut(QTextLayout& layout, const PaperText& words, int size, double width) {
    QFont font;
    font.setFamilies(
        {"Noto Serif CJK SC", "SimSun", "Songti SC", "Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC"});
    font.setPixelSize(size);
    font.setBold(words.bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping swaps digits for variants that have no character, and a PDF could not be searched for a voucher's number.
    font.setStyleStrategy(QFont::PreferNoShaping);
    QTextOption option(words.alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout.setText(words.text);
    layout.setFont(font);
    layout.setTextOption(option);
    // Han fonts claim far more height than their glyphs need, and differ in how much.
    const double pitch = size * 1.2;
    double height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height + size * 0.97 - line.ascent()});
        height += pitch;
    }
    layout.endLayout();
    return height;
}

} // namespace

double PaperText::heightIn(double width) const {
    QTextLayout layout;
    return layOut(layout, *this, size, width);
}

void PaperText::paint(QPainter& painter, const QRectF& room) const {
    QTextLayout layout;
    double height = layOut(layout, *this, size, room.width());
    for (int smaller = size - 1; height > room.height() && smaller > 0; --smaller) {
        height = layOut(layout, *this, smaller, room.width());
    }
    painter.setPen(colour);
    layout.draw(&painter, {room.left(), room.center().y() - height / 2});
}

} // namespace recondesk::ui
