#pragma once

#include "domain/Feed.h"
#include "domain/Proposal.h"

#include <QCoreApplication>

class QBoxLayout;

namespace recondesk::ui {

/// Shows what approval would do, alike to who proposes it and who decides.
class DraftView {
    Q_DECLARE_TR_FUNCTIONS(DraftView)

public:
    static QBoxLayout* of(const Draft& draft, const std::vector<Feed>& feeds);
};

} // namespace recondesk::ui
