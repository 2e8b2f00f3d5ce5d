#include "vouchers/Printout.h"

#include "widgets/SheetOutput.h"

#include <QPainter>
#include <QPdfWriter>
#include <QPrinter>

namespace recondesk::ui {
namespace {

int sheetsPerPage(Paper paper) {
    return paper == Paper::A4 ? 2 : 1;
}

/// `name` is the file's or the printer's, for an error.
Result<> paintPages(const Printout& printout, QPainter& painter, QPagedPaintDevice& device, const QString& name,
                    Progress& progress) {
    progress.begin(Progress::Stage::Storing, printout.pageCount());
    for (int page = 0; page < printout.pageCount(); ++page) {
        RD_CHECK(progress.stopIfCancelled());
        if (!(page == 0 ? painter.begin(&device) : device.newPage())) {
            return failIn(name.toStdString(), ErrorCode::FileUnwritable, {""});
        }
        printout.paintPage(painter, QRectF(0, 0, device.width(), device.height()), page);
        progress.advance();
    }
    return {};
}

} // namespace

int Printout::pageCount() const {
    return (static_cast<int>(sheets->size()) + sheetsPerPage(paper) - 1) / sheetsPerPage(paper);
}

QPageLayout Printout::pageLayout() const {
    return paper == Paper::A4 ? QPageLayout(QPageSize(QPageSize::A4), QPageLayout::Portrait, {})
                              : QPageLayout(QPageSize(QPageSize::A5), QPageLayout::Landscape, {});
}

void Printout::paintPage(QPainter& painter, const QRectF& room, int page) const {
    const int slotCount = sheetsPerPage(paper);
    const QSizeF whole(VoucherSheet::size.width(), VoucherSheet::size.height() * slotCount);
    const double scale = std::min(room.width() / whole.width(), room.height() / whole.height());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(room.center());
    painter.scale(scale, scale);
    painter.translate(-whole.width() / 2, -whole.height() / 2);
    for (int index = page * slotCount; index < (page + 1) * slotCount; ++index) {
        if (index % slotCount != 0) {
            painter.setPen(QPen(Qt::gray, 2, Qt::DashLine));
            painter.drawLine(0, 0, VoucherSheet::size.width(), 0);
        }
        if (index < std::ssize(*sheets)) {
            paintSheet(painter, sheets->at(index));
        }
        painter.translate(0, VoucherSheet::size.height());
    }
    painter.restore();
}

Result<> Printout::writePdf(const QString& path, Progress& progress) const {
    return writeWhole(path, [&](QIODevice& file) {
        QPdfWriter writer(&file);
        writer.setCreator("Recondesk");
        writer.setTitle("记账凭证");
        writer.setPageLayout(pageLayout());
        QPainter painter;
        return paintPages(*this, painter, writer, path, progress);
    });
}

Result<> Printout::print(QPrinter& printer, Progress& progress) const {
    const QString name = printer.outputFileName().isEmpty() ? printer.printerName() : printer.outputFileName();
    QPainter painter;
    Result<> painted = paintPages(*this, painter, printer, name, progress);
    if (!painted) {
        printer.abort();
    }
    return painted;
}

} // namespace recondesk::ui
