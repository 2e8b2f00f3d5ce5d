#pragma once

#include "domain/Feed.h"
#include "widgets/SheetOutput.h"

#include <QCoreApplication>

namespace recondesk::ui {

/// Proposals as a spreadsheet has them.
class ProposalSheet {
    Q_DECLARE_TR_FUNCTIONS(ProposalSheet)

public:
    static Sheet of(const std::vector<std::int64_t>& ids, const std::vector<Feed>& feeds);
};

} // namespace recondesk::ui
