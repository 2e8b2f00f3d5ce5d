#pragma once

#include "workflow/Request.h"

#include <QDialog>

namespace recondesk::ui {

/// What became of each item of a bulk action, the refused ones first. It deletes itself when closed.
class OutcomeReport : public QDialog {
    Q_OBJECT

public:
    /// `labels` name the items, in the outcomes' order.
    OutcomeReport(QWidget* parent, const QString& title, std::vector<QString> labels, workflow::Outcomes outcomes);
};

} // namespace recondesk::ui
