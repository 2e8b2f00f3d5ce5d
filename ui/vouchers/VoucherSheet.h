#pragma once

#include "domain/Proposal.h"

#include <QSize>
#include <QString>

class QPainter;

namespace recondesk::ui {

/// One printed 记账凭证. It holds one currency, so that its total means something.
struct VoucherSheet {
    /// A5 landscape, in tenths of a millimetre.
    static constexpr QSize size{2100, 1485};
    static constexpr int ruledRows = 6;

    struct Line {
        QString summary;
        QString account;
        std::int64_t debitMinor = 0;
        std::int64_t creditMinor = 0;
        bool red = false;
        int rows = 1; ///< More for text that would be too small to read in one.
    };

    QString number; ///< With its fraction, if the voucher has several sheets.
    Day date;
    QString feed;
    QString preparer;
    QString approvers;
    int attachments = 0;
    bool cancelled = false;
    Currency currency;
    std::vector<Line> lines;
    std::optional<Money> total; ///< On the currency's last sheet.
};

Result<std::vector<VoucherSheet>> sheetsOf(const Proposal& voucher, const QString& feed);
/// How many ruled rows the line's text needs.
int rowsFor(const VoucherSheet::Line& line);
/// At the painter's origin, VoucherSheet::size large.
void paintSheet(QPainter& painter, const VoucherSheet& sheet);

} // namespace recondesk::ui
