#pragma once

#include "domain/Run.h"
#include "workspace/Job.h"

#include <QDialog>

namespace recondesk::ui {

class Workspace;

/// The trades behind one line of a proof, beside the chosen trade's records. It deletes itself when closed.
class ProofDialog : public QDialog {
    Q_OBJECT

public:
    struct Line {
        Run run;
        Currency currency;
        ProofLine line;
        bool threeWay = false;
    };

    ProofDialog(Workspace& workspace, const Line& line, QWidget* parent);

private:
    /// Shared, as the window's thread must not copy a whole feed's trades.
    using Trades = std::shared_ptr<const std::vector<ProofTrade>>;

    Trades m_trades;
    Job m_load;
};

} // namespace recondesk::ui
