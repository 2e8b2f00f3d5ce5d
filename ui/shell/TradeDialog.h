#pragma once

#include "shell/Page.h"
#include "workflow/Browse.h"
#include "workspace/Job.h"

#include <QCoreApplication>
#include <QDialog>

namespace recondesk::ui {

class ScrollPane;

/// All that is known of one order, matched or not, from any day and feed. It deletes itself when closed.
class TradeDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(TradeDialog)

public:
    TradeDialog(const PageContext& context, const QString& tradeNo, QWidget* parent);

private:
    QLayout* tradeView(const workflow::FoundTrade& trade);
    QLayout* notFoundView(const QString& tradeNo);

    PageContext m_context;
    ScrollPane* m_body;
    Job m_find;
};

} // namespace recondesk::ui
