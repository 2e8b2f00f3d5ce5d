#include "pool/DiffPane.h"

#include "text/DiffWords.h"
#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/EvidenceView.h"
#include "widgets/Label.h"
#include "widgets/Notices.h"
#include "widgets/Table.h"
#include "workspace/Workspace.h"

namespace recondesk::ui {

DiffPane::DiffPane(Workspace& workspace) : m_workspace(workspace) {
    setObjectName("diffPane");
}

void DiffPane::open(std::int64_t id) {
    if (id == 0) {
        m_load.abandon();
        m_tradeNumber.clear();
        present(vbox({}));
        return;
    }
    m_load.start(
        m_workspace.lookups(), [id](workflow::Session& session) { return workflow::diffDetail(session, id); },
        [this](const Result<workflow::DiffDetail>& detail) {
            m_tradeNumber = detail ? qs(detail->diff.subject.tradeNo) : QString();
            if (detail) {
                showDetail(*detail);
            } else {
                present(errorView(detail.error()));
            }
        });
}

void DiffPane::showDetail(const workflow::DiffDetail& detail) {
    const StoredDiff& diff = detail.diff;
    std::vector<Diff> faults{diff};
    std::ranges::copy_if(detail.others, std::back_inserter(faults),
                         [&diff](const StoredDiff& other) { return isOpen(diff.status) && isOpen(other.status); });

    auto* place =
        new Label(dotted({qs(m_workspace.feed(diff.feedId).name), qs(diff.day.text())}), Label::Small, Label::Elide);
    QBoxLayout* content = vbox(
        {vbox({hbox({new Badge(Words::mark(diff.reason)), new Badge(Words::mark(diff.status)), Stretch{}, place}, 6), 4,
               new Label(Words::trade(diff.subject), Label::Muted, Label::Wrap),
               new Label(DiffWords::sentence(detail), Label::Lead, Label::Wrap),
               new Label(DiffWords::exposure(diff), Label::Body, Label::Wrap)},
              3),
         EvidenceView::comparison(detail.evidence, detail.threeWay, faults)},
        14);
    if (!detail.others.empty()) {
        content->addLayout(otherDiffs(detail.others));
    }
    content->addLayout(EvidenceView::sourceLines(detail.evidence));
    content->addLayout(history(detail));
    content->addStretch(1);
    present(padded(content, 16, 14));
}

QBoxLayout* DiffPane::otherDiffs(const std::vector<StoredDiff>& others) {
    std::vector<Cells> rows;
    rows.reserve(others.size());
    for (const StoredDiff& other : others) {
        rows.push_back({Cell::of(Words::mark(other.reason), Cell::Look::Pill), DiffWords::stake(other),
                        Cell::of(Words::mark(other.status))});
    }
    auto* table = new Table(tr("This trade's other diffs"), {{{}, 140}, {}, {{}, 130}});
    table->setObjectName("otherDiffs");
    table->setRows(rows);
    table->onOpen(this, [this, others](int row) { open(others.at(row).id); });
    return vbox({new Label(table->accessibleName(), Label::Strong), boxed(table)});
}

QBoxLayout* DiffPane::history(const workflow::DiffDetail& detail) {
    const auto entry = [](const Mark& mark, const QString& what, const Run& run) {
        QBoxLayout* words =
            vbox({new Label(what.arg(qs(run.day.text())), Label::Body, Label::Wrap),
                  new Label(dotted({qs(run.userName), Words::moment(run.time)}), Label::Small, Label::Wrap)},
                 0);
        return hbox({new IconTile(mark.icon, mark.tone, 28), words}, 10);
    };
    const StoredDiff& diff = detail.diff;
    QBoxLayout* list = vbox({new Label(tr("History"), Label::Strong),
                             entry(Words::mark(DiffStatus::New), tr("Raised by the run for %1"), detail.raisedBy)});
    if (detail.closedBy) {
        QBoxLayout* closing =
            entry(Words::mark(diff.status),
                  diff.status == DiffStatus::Superseded ? tr("Superseded in the run for %1")
                                                        : tr("Closed as a false alarm by the run for %1"),
                  *detail.closedBy);
        if (diff.supersededBy != 0) {
            closing->addWidget((new Button(tr("Open the new diff")))
                                   ->named("successor")
                                   ->onClick(this, [this, id = diff.supersededBy] { open(id); }));
        }
        list->addLayout(closing);
    }
    return list;
}

} // namespace recondesk::ui
