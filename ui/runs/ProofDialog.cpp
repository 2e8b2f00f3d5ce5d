#include "runs/ProofDialog.h"

#include "runs/TradePane.h"
#include "text/Words.h"
#include "widgets/DialogFrame.h"
#include "widgets/Notices.h"
#include "widgets/Table.h"
#include "workflow/Browse.h"
#include "workspace/Workspace.h"

namespace recondesk::ui {

ProofDialog::ProofDialog(Workspace& workspace, const Line& line, QWidget* parent) : QDialog(parent) {
    auto* list = new Table(tr("Trades"), {{tr("Trade")}, {qs(line.currency.code()), 120, Cell::Kind::Number}});
    auto* evidence = new TradePane(workspace, line.run.feedId, line.threeWay);
    list->setObjectName("proofTrades");
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list->setFixedWidth(400);
    const QString sum = Words::signedAmount({line.line.amountMinor, line.currency}) + u' ' + qs(line.currency.code());
    frameDialog(this, Words::name(line.line.item),
                dotted({qs(workspace.feed(line.run.feedId).name), qs(line.run.day.text()), sum}),
                hbox({list, divider(Qt::Vertical), Grow{evidence}}, 0), {940, 600});
    list->setFocus();

    connect(list, &Table::currentCellChanged, this, [this, evidence](int row) {
        if (row >= 0) {
            evidence->open(m_trades->at(row));
        }
    });
    m_load.start(
        workspace.searches(),
        [line](workflow::Session& session) -> Result<Trades> {
            RD_TRY(auto trades, workflow::proofTrades(session, line.run.id, line.currency, line.line.item));
            return std::make_shared<const std::vector<ProofTrade>>(std::move(trades));
        },
        [this, list, evidence, currency = line.currency](const Result<Trades>& loaded) {
            if (!loaded) {
                evidence->present(errorView(loaded.error()));
                return;
            }
            m_trades = *loaded;
            list->setRows(static_cast<int>(m_trades->size()), [trades = m_trades, currency](int row, int column) {
                const ProofTrade& trade = trades->at(row);
                return column == 0 ? Cell::id(Words::trade(trade.subject))
                                   : Cell::number(Words::signedAmount({trade.amountMinor, currency}));
            });
            list->step(1);
        });
}

} // namespace recondesk::ui
