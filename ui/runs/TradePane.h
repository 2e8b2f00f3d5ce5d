#pragma once

#include "domain/Proof.h"
#include "widgets/Layout.h"
#include "workspace/Job.h"

namespace recondesk::ui {

class Workspace;

/// The records of one of a run's trades, with the sources side by side.
class TradePane : public ScrollPane {
    Q_OBJECT

public:
    TradePane(Workspace& workspace, std::int64_t feedId, bool threeWay)
        : m_workspace(workspace), m_feedId(feedId), m_threeWay(threeWay) {}

    void open(const ProofTrade& trade);

signals:
    /// The records of the trade that was last opened are on the screen.
    void opened();

private:
    Workspace& m_workspace;
    std::int64_t m_feedId;
    bool m_threeWay;
    Job m_load;
};

} // namespace recondesk::ui
