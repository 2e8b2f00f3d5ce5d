// The form's own words are Chinese whatever the window's language: it is a document for Chinese books.

#include "text/Words.h"
#include "vouchers/PaperText.h"
#include "vouchers/VoucherSheet.h"
#include "widgets/Forms.h"

#include <QDate>
#include <QPainter>

namespace recondesk::ui {
namespace {

// The edges of the columns. The left margin is wide, for the binding.
constexpr int summaryLeft = 200;
constexpr int accountLeft = 770;
constexpr int debitLeft = 1240;
constexpr int amountWidth = 352;
constexpr int creditLeft = debitLeft + amountWidth;
constexpr int markLeft = creditLeft + amountWidth;
constexpr int tableRight = markLeft + 56;

constexpr int tableTop = 370;
constexpr int bodyTop = tableTop + 120;
constexpr int rowHeight = 112;
constexpr int totalTop = bodyTop + VoucherSheet::ruledRows * rowHeight;
constexpr int tableBottom = totalTop + rowHeight;

constexpr int cellPadding = 14;
constexpr int smallestReadable = 24;
/// 亿 to 分.
constexpr int digitPlaces = 11;
constexpr int placeWidth = amountWidth / digitPlaces;
constexpr QColor redInk{0xD0, 0x12, 0x1B};
constexpr QColor faintInk{0x9A, 0x9A, 0x9A};

QRectF cell(int left, int right, int top, int height) {
    return QRectF(left, top, right - left, height).adjusted(cellPadding, 6, -cellPadding, -6);
}

QString digitsOf(Money amount) {
    return qs(amount.text()).remove(u'.');
}

class SheetPainter {
public:
    SheetPainter(QPainter& painter, const VoucherSheet& sheet) : m_painter(painter), m_sheet(sheet) {
        const auto fits = [&](std::int64_t minor) { return digitsOf({minor, sheet.currency}).size() <= digitPlaces; };
        m_inPlaces = sheet.currency.exponent() == 2 && fits(sheet.total.value_or(Money{}).minor) &&
                     std::ranges::all_of(sheet.lines, [&](const VoucherSheet::Line& line) {
                         return fits(line.debitMinor) && fits(line.creditMinor);
                     });
    }

    void paint() {
        paintHeading();
        paintColumns();
        int top = bodyTop;
        for (const VoucherSheet::Line& line : m_sheet.lines) {
            paintLine(line, top);
            top += line.rows * rowHeight;
        }
        strikeFrom(top);
        paintTotal();
        paintNames();
    }

private:
    void rule(int x1, int y1, int x2, int y2, double width = 2, const QColor& ink = Qt::black) {
        m_painter.setPen(QPen(ink, width));
        m_painter.drawLine(x1, y1, x2, y2);
    }

    void write(const QRectF& room, const PaperText& text) { text.paint(m_painter, room); }

    void paintHeading() {
        constexpr int middle = (summaryLeft + tableRight) / 2;
        write({middle - 400, 110, 800, 110}, {"记　账　凭　证", 72, Qt::AlignHCenter, Qt::black, true});
        rule(middle - 290, 228, middle + 290, 228, 4);
        rule(middle - 290, 238, middle + 290, 238);
        write({middle - 250, 300, 500, 56},
              {toDate(m_sheet.date).toString("yyyy 年 MM 月 dd 日"), 34, Qt::AlignHCenter});
        write({summaryLeft, 184, 570, 112}, {m_sheet.cancelled ? "（本凭证已被冲销）" : "", 32, Qt::AlignLeft, redInk});
        write({summaryLeft, 290, 660, 76}, {"币别：" + qs(m_sheet.currency.code()) + "　渠道：" + m_sheet.feed});
        write({tableRight - 590, 246, 590, 56}, {"凭证号：" + m_sheet.number, 32, Qt::AlignRight});
        write({tableRight - 590, 300, 590, 56}, {QString("附单据 %1 张").arg(m_sheet.attachments), 32, Qt::AlignRight});
    }

    void paintColumns() {
        const auto title = [this](int left, int right, int height, const char* text) {
            write(QRectF(left, tableTop, right - left, height), {text, 34, Qt::AlignHCenter, Qt::black, true});
        };
        constexpr int height = bodyTop - tableTop;
        constexpr int placesTop = bodyTop - 50;
        title(summaryLeft, accountLeft, height, "摘　　要");
        title(accountLeft, debitLeft, height, "会 计 科 目");
        title(debitLeft, creditLeft, m_inPlaces ? placesTop - tableTop : height, "借 方 金 额");
        title(creditLeft, markLeft, m_inPlaces ? placesTop - tableTop : height, "贷 方 金 额");
        title(markLeft, tableRight, height, "记账");
        for (const int left : {debitLeft, creditLeft}) {
            for (int place = 0; m_inPlaces && place < digitPlaces; ++place) {
                const int x = left + place * placeWidth;
                // Darker before 十万, 百 and 角, where a number has its commas and its point.
                rule(x, placesTop, x, tableBottom, 1, place % 3 == 0 ? QColor(Qt::black) : faintInk.lighter(125));
                write(QRectF(x, placesTop, placeWidth, 50),
                      {QString("亿千百十万千百十元角分").at(place), 23, Qt::AlignHCenter});
            }
        }
        if (m_inPlaces) {
            rule(debitLeft, placesTop, markLeft, placesTop);
        }
        rule(accountLeft, tableTop, accountLeft, totalTop);
        for (const int x : {debitLeft, creditLeft, markLeft}) {
            rule(x, tableTop, x, tableBottom, 3);
        }
        rule(summaryLeft, totalTop, tableRight, totalTop, 3);
        m_painter.setPen(QPen(Qt::black, 5, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        m_painter.drawRect(summaryLeft, tableTop, tableRight - summaryLeft, tableBottom - tableTop);
    }

    void paintLine(const VoucherSheet::Line& line, int top) {
        const int height = line.rows * rowHeight;
        rule(summaryLeft, top, tableRight, top);
        write(cell(summaryLeft, accountLeft, top, height), {line.summary, 30});
        write(cell(accountLeft, debitLeft, top, height), {line.account, 30});
        const bool debit = line.debitMinor != 0;
        paintAmount(debit ? debitLeft : creditLeft, top, height, debit ? line.debitMinor : line.creditMinor, line.red);
        // The posting mark.
        const QPoint tip(markLeft + 24, top + height / 2 + 12);
        m_painter.setPen(QPen(Qt::black, 3));
        m_painter.drawPolyline(QPolygon({tip + QPoint(-10, -12), tip, tip + QPoint(18, -26)}));
    }

    void paintAmount(int left, int top, int height, std::int64_t minor, bool red) {
        const Money amount{minor, m_sheet.currency};
        PaperText text{Words::amount(amount).replace(u'−', u'-'), 34, Qt::AlignRight, red ? redInk : Qt::black, true};
        if (!m_inPlaces) {
            // One line high, so that a long amount shrinks and never wraps.
            write(cell(left, left + amountWidth, top + height / 2 - 27, 54), text);
            return;
        }
        text.alignment = Qt::AlignHCenter;
        const QString digits = digitsOf(amount);
        int x = left + amountWidth - static_cast<int>(digits.size()) * placeWidth;
        for (const QChar digit : digits) {
            text.text = digit == u'-' ? QChar(u'–') : digit;
            write(QRectF(x, top, placeWidth, height), text);
            x += placeWidth;
        }
    }

    /// So that nothing can be written into the rows that are left.
    void strikeFrom(int top) {
        for (int y = top; y < totalTop; y += rowHeight) {
            rule(summaryLeft, y, tableRight, y);
        }
        if (top < totalTop) {
            rule(markLeft, top, debitLeft, totalTop);
        }
    }

    void paintTotal() {
        const QRectF room = cell(summaryLeft, debitLeft, totalTop, rowHeight);
        if (!m_sheet.total) {
            write(room, {"合计：（接下页）", 34, Qt::AlignLeft, Qt::black, true});
            return;
        }
        const bool red = m_sheet.total->minor < 0;
        write(room,
              {"合计：" + qs(amountInCapitals(*m_sheet.total)), 34, Qt::AlignLeft, red ? redInk : Qt::black, true});
        for (const int left : {debitLeft, creditLeft}) {
            paintAmount(left, totalTop, rowHeight, m_sheet.total->minor, red);
        }
    }

    void paintNames() {
        constexpr int top = tableBottom + 8;
        write(cell(summaryLeft - cellPadding, 560, top, 110), {"会计主管："});
        write(cell(560, 900, top, 110), {"记账："});
        write(cell(900, 1520, top, 110), {"审核：" + m_sheet.approvers});
        write(cell(1520, tableRight, top, 110), {"制单：" + m_sheet.preparer});
    }

    QPainter& m_painter;
    const VoucherSheet& m_sheet;
    bool m_inPlaces = false; ///< A digit in each ruled place. Otherwise an amount is written with its own decimals.
};

} // namespace

int rowsFor(const VoucherSheet::Line& line) {
    const auto fits = [](const QString& text, const QRectF& room) {
        return PaperText{text, smallestReadable}.heightIn(room.width()) <= room.height();
    };
    int rows = 1;
    while (rows < VoucherSheet::ruledRows &&
           !(fits(line.summary, cell(summaryLeft, accountLeft, 0, rows * rowHeight)) &&
             fits(line.account, cell(accountLeft, debitLeft, 0, rows * rowHeight)))) {
        ++rows;
    }
    return rows;
}

void paintSheet(QPainter& painter, const VoucherSheet& sheet) {
    SheetPainter(painter, sheet).paint();
}

} // namespace recondesk::ui
