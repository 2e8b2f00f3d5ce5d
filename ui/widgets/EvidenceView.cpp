#include "widgets/EvidenceView.h"

#include "text/DiffWords.h"
#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Table.h"

namespace recondesk::ui {
namespace {

using workflow::EvidenceRow;

struct Field {
    QString title;
    EnumSet<Reason> markedBy;
    std::function<Cell(const EvidenceRow&)> cell;
};

bool blames(const Diff& diff, Source source) {
    if (diff.reason == Reason::Fee || diff.reason == Reason::CrossDay) {
        return source != Source::Upstream;
    }
    return diff.side.empty() || diff.side.contains(source);
}

} // namespace

QWidget* EvidenceView::comparison(const Rows& evidence, bool threeWay, const std::vector<Diff>& diffs) {
    using enum Reason;
    const auto recordCount = [](const EvidenceRow& lead) { return Cell::number(Words::count(lead.sourceRecords)); };
    const auto fee = [](const EvidenceRow& lead) {
        const Record& record = lead.record;
        return Cell::number(record.feeMinor ? Words::amount({*record.feeMinor, record.currency}) : QString());
    };
    const std::vector<Field> fields{
        {tr("Records"), {Duplicate, Missing, AwaitingChannel}, recordCount},
        {tr("Amount"),
         {Amount, Direction},
         [](const EvidenceRow& lead) { return Cell::number(Words::amount(lead.record.signedAmount())); }},
        {tr("Currency"), {Currency}, [](const EvidenceRow& lead) { return Cell{qs(lead.record.currency.code())}; }},
        {tr("Fee"), {Fee}, fee},
        {tr("Status"),
         {Status, UnmappedStatus},
         [](const EvidenceRow& lead) {
             return Cell{lead.record.status.empty() ? Words::name(lead.record.state) : qs(lead.record.status)};
         }},
        {tr("Day"), {CrossDay}, [](const EvidenceRow& lead) { return Cell{qs(lead.localTime).section(u' ', 0, 0)}; }},
        {tr("Time"), {}, [](const EvidenceRow& lead) { return Cell{qs(lead.localTime).section(u' ', 1)}; }},
    };

    const std::span<const Source> sources = std::span(allSources).first(threeWay ? 3 : 2);
    std::vector<Column> columns{{{}, 82}};
    for (const Source source : sources) {
        columns.push_back({Words::name(source), 0, Cell::Kind::Number});
    }
    std::vector<Cells> rows;
    for (const Field& field : fields) {
        const bool countsRecords = &field == &fields.front();
        Cells cells{Cell::muted(field.title)};
        bool known = false;
        for (const Source source : sources) {
            const EvidenceRow* lead = leadOf(evidence, source);
            Cell cell = lead != nullptr ? field.cell(*lead) : Cell::muted(countsRecords ? tr("None") : QString());
            cell.flushRight = true;
            if (cell.text.isEmpty()) {
                cell.text = "–";
                cell.look = Cell::Look::Muted;
            } else {
                known = true;
                const bool marked = std::ranges::any_of(diffs, [&](const Diff& diff) {
                    return field.markedBy.contains(diff.reason) && blames(diff, source);
                });
                cell.look = marked ? Cell::Look::Differing : cell.look;
            }
            cells.push_back(cell);
        }
        if (known) {
            rows.push_back(cells);
        }
    }
    auto* table = new Table(tr("The sources side by side"), columns);
    table->setObjectName("comparison");
    table->tighten();
    table->setRows(rows);
    return boxed(table);
}

QWidget* EvidenceView::comparison(const workflow::DiffDetail& detail) {
    std::vector<Diff> faults{detail.diff};
    if (isOpen(detail.diff.status)) {
        std::ranges::copy_if(detail.others, std::back_inserter(faults), isOpen, &StoredDiff::status);
    }
    return comparison(detail.evidence, detail.threeWay, faults);
}

QWidget* EvidenceView::sourceLine(const EvidenceRow& row) {
    QBoxLayout* heading = hbox({new Label(Words::name(row.record.source), Label::Strong), Stretch{}});
    if (row.role != RecordRole::Lead) {
        heading->addWidget(new Badge(row.role == RecordRole::Extra
                                         ? Mark{Icon::Copy, Tone::Warning, tr("Extra record")}
                                         : Mark{Icon::Copy, Tone::Neutral, tr("Repeat, not counted")}));
    }

    std::vector<Cells> cells;
    cells.reserve(row.cells.size());
    for (const auto& [name, value] : row.cells) {
        cells.push_back({Cell::muted(qs(name)), Cell::id(qs(value))});
    }
    auto* columns = new Table(tr("Columns"), {{{}, 150}, {}});
    columns->setRows(cells);
    columns->fitRows();
    columns->hide();
    Button* expand = (new Button(tr("Columns"), Button::Chip))->named("columns");
    expand->withNote(Words::count(std::ssize(cells)))->setFixedHeight(24);
    QObject::connect(expand, &Button::toggled, columns, &QWidget::setVisible);
    heading->addWidget(expand);

    auto* text = new Label(qs(row.record.origin.text).trimmed().replace(u'\t', u' '), Label::Small, Label::Wrap);
    QBoxLayout* place = hbox({new Label(qs(row.fileName), Label::Body, Label::Elide),
                              new Label(tr("line %1").arg(row.record.origin.line), Label::Muted), Stretch{}});
    return card(padded(vbox({heading, place, text, columns}, 2), 12, 8));
}

/// A few at a time: one trade number can stand on thousands of rows.
void EvidenceView::addSourceLines(QBoxLayout* list, const Rows& evidence, std::size_t first) {
    const std::size_t end = std::min(first + 12, evidence.size());
    for (std::size_t index = first; index < end; ++index) {
        list->addWidget(sourceLine(evidence[index]));
    }
    if (end < evidence.size()) {
        auto* more = new Button(tr("Show more lines"));
        list->addWidget(more->withNote(Words::count(static_cast<std::int64_t>(evidence.size() - end))));
        more->onClick(list, [=] {
            more->deleteLater();
            addSourceLines(list, evidence, end);
        });
    }
}

QBoxLayout* EvidenceView::sourceLines(const Rows& evidence) {
    QBoxLayout* list = vbox({new Label(tr("Source lines"), Label::Strong)});
    addSourceLines(list, evidence, 0);
    return list;
}

} // namespace recondesk::ui
