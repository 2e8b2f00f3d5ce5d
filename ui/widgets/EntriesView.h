#pragma once

#include "domain/Voucher.h"

#include <QCoreApplication>

class QWidget;

namespace recondesk::ui {

/// Shows a voucher's entries: red ones in red with their minus sign, blue ones in blue, and then their net effect.
class EntriesView {
    Q_DECLARE_TR_FUNCTIONS(EntriesView)

public:
    enum Originals : std::uint8_t {
        WithoutOriginals,
        WithOriginals, ///< Before each reversal stands the ledger's entry that it reverses.
    };

    static QWidget* of(const Entries& entries, Originals originals = WithoutOriginals);
};

} // namespace recondesk::ui
