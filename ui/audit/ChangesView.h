#pragma once

#include "domain/Audit.h"
#include "domain/Feed.h"

#include <QCoreApplication>
#include <QWidget>

namespace recondesk::ui {

/// Values before and after, in a card. Long ones wrap, so that nothing is approved unseen.
class ChangesView : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ChangesView)

public:
    /// `feeds` give their names to settings' paths.
    ChangesView(const FieldChanges& changes, const std::vector<Feed>& feeds);
};

} // namespace recondesk::ui
