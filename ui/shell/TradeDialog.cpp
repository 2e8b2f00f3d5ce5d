#include "shell/TradeDialog.h"

#include "text/Words.h"
#include "tickets/DiffList.h"
#include "widgets/Button.h"
#include "widgets/EvidenceView.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "workspace/Workspace.h"

namespace recondesk::ui {

TradeDialog::TradeDialog(const PageContext& context, const QString& tradeNo, QWidget* parent)
    : QDialog(parent), m_context(context), m_body(new ScrollPane) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("A trade's records"));
    Button* close = (new Button(tr("Close")))->onClick(this, [this] { reject(); });
    setLayout(
        vbox({padded(hbox({Grow{new Label(windowTitle(), Label::Lead)}, close}), 20, 12), divider(), Grow{m_body}}, 0));
    resize(QSize(780, 640).boundedTo(parent->window()->size()));
    m_body->present(emptyView({Icon::Search, Tone::Accent, tr("Searching…")}, tradeNo));
    m_find.start(
        context.workspace.searches(),
        [number = tradeNo.toStdString()](workflow::Session& session) { return workflow::findOrder(session, number); },
        [this, tradeNo](const Result<std::vector<workflow::FoundTrade>>& found) {
            if (!found || found->empty()) {
                m_body->present(found ? notFoundView(tradeNo) : errorView(found.error()));
                return;
            }
            QBoxLayout* trades = vbox({}, 28);
            for (const workflow::FoundTrade& trade : *found) {
                trades->addLayout(tradeView(trade));
            }
            trades->addStretch(1);
            m_body->present(padded(trades, 20, 16));
        });
}

QLayout* TradeDialog::tradeView(const workflow::FoundTrade& trade) {
    std::vector<Diff> open;
    std::ranges::copy_if(trade.diffs, std::back_inserter(open), isOpen, &StoredDiff::status);
    Mark state{Icon::CircleCheck, Tone::Success, tr("Matched")};
    if (!open.empty()) {
        state = {Icon::CircleAlert, Tone::Danger, tr("%1 open").arg(Words::count(std::ssize(open)))};
    } else if (trade.inTransit) {
        state = {Icon::Truck, Tone::Info, tr("In transit")};
    } else if (!trade.diffs.empty()) {
        state = {Icon::Check, Tone::Neutral, tr("Diffs closed")};
    }
    QStringList place{qs(m_context.workspace.feed(trade.feedId).name)};
    bool threeWay = false;
    for (const workflow::EvidenceRow& row : trade.evidence) {
        place += qs(row.record.origin.runDay.text());
        threeWay = threeWay || row.record.source == Source::Upstream;
    }
    place.removeDuplicates();

    QBoxLayout* heading =
        vbox({hbox({new Label(Words::trade(trade.subject), Label::Lead, Label::Elide), new Badge(state), Stretch{}}),
              new Label(dotted(place), Label::Muted, Label::Wrap)},
             2);
    QBoxLayout* view = vbox({heading, EvidenceView::comparison(trade.evidence, threeWay, open)}, 14);
    if (!trade.diffs.empty()) {
        view->addLayout(diffList(tr("Its diffs"), trade.diffs, this, [this](std::int64_t id) {
            accept();
            m_context.go.showDiff(id);
        }));
    }
    view->addLayout(EvidenceView::sourceLines(trade.evidence));
    return view;
}

QLayout* TradeDialog::notFoundView(const QString& tradeNo) {
    Button* search = (new Button(tr("Search the diff pool")))->named("searchPool")->onClick(this, [this, tradeNo] {
        accept();
        m_context.go.showDiffs({.openness = Openness::Any, .text = tradeNo.toStdString()});
    });
    return emptyView({Icon::Search, Tone::Neutral, tr("No reconciled day has the trade \"%1\"").arg(tradeNo)},
                     tr("The number must be whole and exact. The diff pool can be searched by part of one."), search);
}

} // namespace recondesk::ui
