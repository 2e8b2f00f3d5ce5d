#pragma once

#include "domain/Feed.h"
#include "widgets/SheetOutput.h"

#include <QCoreApplication>

namespace recondesk::ui {

/// Diffs as a spreadsheet has them.
class DiffSheet {
    Q_DECLARE_TR_FUNCTIONS(DiffSheet)

public:
    static Sheet of(const std::vector<std::int64_t>& ids, const std::vector<Feed>& feeds);
};

} // namespace recondesk::ui
