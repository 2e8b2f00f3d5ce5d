#pragma once

#include "domain/Run.h"
#include "workspace/Job.h"

#include <QDialog>

namespace recondesk::ui {

class ScrollPane;
class Table;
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
    void showTrades(const std::vector<ProofTrade>& trades);
    void openTrade(int row);

    Workspace& m_workspace;
    Line m_line;
    std::vector<ProofTrade> m_trades;
    Table* m_list;
    ScrollPane* m_evidence;
    Job m_load;
};

} // namespace recondesk::ui
