#include "runs/ProofDialog.h"

#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/EvidenceView.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "widgets/Table.h"
#include "workspace/Workspace.h"

namespace recondesk::ui {

ProofDialog::ProofDialog(Workspace& workspace, const Line& line, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_line(line),
      m_list(new Table(tr("Trades"), {{tr("Trade")}, {qs(line.currency.code()), 120, Cell::Kind::Number}})),
      m_evidence(new ScrollPane) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Words::name(line.line.item));
    m_list->setObjectName("proofTrades");
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setFixedWidth(400);
    const QString sum = Words::signedAmount({line.line.amountMinor, line.currency}) + u' ' + qs(line.currency.code());
    const QString place = dotted({qs(workspace.feed(line.run.feedId).name), qs(line.run.day.text()), sum});
    Button* close = (new Button(tr("Close")))->onClick(this, [this] { reject(); });
    QBoxLayout* heading =
        hbox({vbox({new Label(windowTitle(), Label::Lead), new Label(place, Label::Muted, Label::Elide)}, 0), close});
    setLayout(
        vbox({padded(heading, 14, 12), divider(), hbox({m_list, divider(Qt::Vertical), Grow{m_evidence}}, 0)}, 0));
    resize(940, 600);
    m_list->setFocus();

    connect(m_list, &Table::currentCellChanged, this, &ProofDialog::openTrade);
    m_load.start(
        workspace.searches(),
        [line](workflow::Session& session) {
            return workflow::proofTrades(session, line.run.id, line.currency, line.line.item);
        },
        [this](const Result<std::vector<ProofTrade>>& trades) {
            if (trades) {
                showTrades(*trades);
            } else {
                m_evidence->present(errorView(trades.error()));
            }
        });
}

void ProofDialog::showTrades(const std::vector<ProofTrade>& trades) {
    m_trades = trades;
    m_list->setRows(static_cast<int>(trades.size()), [this](int row, int column) {
        const ProofTrade& trade = m_trades.at(row);
        return column == 0 ? Cell::id(Words::trade(trade.subject))
                           : Cell::number(Words::signedAmount({trade.amountMinor, m_line.currency}));
    });
    m_list->step(1);
}

void ProofDialog::openTrade(int row) {
    if (row < 0) {
        return;
    }
    const ProofTrade& trade = m_trades.at(row);
    m_load.start(
        m_workspace.searches(),
        [trade, feedId = m_line.run.feedId](workflow::Session& session) {
            return workflow::tradeEvidence(session, feedId, trade);
        },
        [this, title = Words::trade(trade.subject)](const Result<EvidenceView::Rows>& evidence) {
            if (!evidence) {
                m_evidence->present(errorView(evidence.error()));
                return;
            }
            QBoxLayout* heading = vbox({new Label(title, Label::Lead, Label::Wrap),
                                        new Label(tr("All that is known of this trade now, from any day's files."),
                                                  Label::Muted, Label::Wrap)},
                                       2);
            m_evidence->present(padded(vbox({heading, EvidenceView::comparison(*evidence, m_line.threeWay, {}),
                                             EvidenceView::sourceLines(*evidence), Stretch{}},
                                            14),
                                       16, 14));
        });
}

} // namespace recondesk::ui
