#include "runs/TradePane.h"

#include "text/Words.h"
#include "widgets/EvidenceView.h"
#include "widgets/Label.h"
#include "widgets/Notices.h"
#include "workspace/Workspace.h"

namespace recondesk::ui {

void TradePane::open(const ProofTrade& trade) {
    m_load.start(
        m_workspace.searches(),
        [trade, feedId = m_feedId](workflow::Session& session) {
            return workflow::tradeEvidence(session, feedId, trade);
        },
        [this, title = Words::trade(trade.subject)](const Result<EvidenceView::Rows>& evidence) {
            if (!evidence) {
                present(errorView(evidence.error()));
                return;
            }
            QBoxLayout* heading = vbox({new Label(title, Label::Lead, Label::Wrap),
                                        new Label(tr("All that is known of this trade now, from any day's files."),
                                                  Label::Muted, Label::Wrap)},
                                       2);
            present(padded(vbox({heading, EvidenceView::comparison(*evidence, m_threeWay, {}),
                                 EvidenceView::sourceLines(*evidence), Stretch{}},
                                14),
                           16, 14));
            emit opened();
        });
}

} // namespace recondesk::ui
