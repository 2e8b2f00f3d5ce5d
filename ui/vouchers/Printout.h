#pragma once

#include "domain/Progress.h"
#include "vouchers/VoucherSheet.h"

#include <QPageLayout>

class QPrinter;

namespace recondesk::ui {

enum class Paper : std::uint8_t {
    A5, ///< Landscape, with one sheet.
    A4, ///< Upright, with two sheets to be cut apart.
};

/// Voucher sheets on pages. Safe on any thread.
struct Printout {
    std::shared_ptr<const std::vector<VoucherSheet>> sheets;
    Paper paper = Paper::A5;

    int pageCount() const;
    QPageLayout pageLayout() const;
    /// As large as `room` allows, in its middle. Pages count from 0.
    void paintPage(QPainter& painter, const QRectF& room, int page) const;

    Result<> writePdf(const QString& path, Progress& progress) const;
    Result<> print(QPrinter& printer, Progress& progress) const;
};

} // namespace recondesk::ui
