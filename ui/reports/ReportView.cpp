#include "reports/ReportView.h"

#include "reporting/ReportText.h"
#include "shell/Commands.h"
#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/ListBody.h"
#include "widgets/Notices.h"
#include "widgets/Table.h"

#include <QStackedWidget>

#include <span>

namespace recondesk::ui {
namespace {

Cell cellOf(const reporting::ReportText& words, const ReportRow& row, std::size_t column) {
    using enum ReportCell::Kind;
    const ReportCell& cell = row.cells.at(column);
    const bool number = cell.kind >= Count;
    Cell shown{words.text(cell), number ? Cell::Kind::Number : (cell.kind == Id ? Cell::Kind::Id : Cell::Kind::Text)};
    if (number && cell.number != 0 && row.cells.front().text == "unexplained") {
        shown.look = Cell::Look::Differing;
    } else if (row.total) {
        shown.look = Cell::Look::Strong;
    } else if (number && cell.number == 0) {
        shown.look = Cell::Look::Muted;
    } else if (cell.kind == Count && row.link.to == ReportLink::To::ListRow) {
        return Cell::toned(shown.text, Tone::Accent, shown.kind);
    } else if (cell.kind == Term && cell.text == "colour.red") {
        return Cell::toned(shown.text, Tone::Danger);
    }
    return shown;
}

} // namespace

ReportView::ReportView(const PageContext& context)
    : m_context(context), m_words(std::make_shared<reporting::ReportText>()), m_body(new QStackedWidget),
      m_summaries(new ScrollPane), m_list(new Table(tr("Items"), {})) {
    constexpr int mostLists = 3;
    QBoxLayout* tabs = hbox({}, 2);
    for (int index = 0; index <= mostLists; ++index) {
        m_tabs.push_back((new Button(QString(), Button::Chip))
                             ->named(QString("reports.tab%1").arg(index))
                             ->onClick(this, [this, index] { openTab(index); }));
        m_tabs.back()->setCheckable(true);
        tabs->addWidget(m_tabs.back());
    }
    tabs->addStretch(1);
    m_tabBar = panel(vbox({padded(tabs, 12, 6), divider()}, 0));
    m_tabBar->hide();
    m_list->setObjectName("reportItems");
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_summaries->setFocusPolicy(Qt::TabFocus);
    m_body->addWidget(m_summaries);
    m_body->addWidget(m_list);
    setLayout(vbox({m_tabBar, Grow{m_body}}, 0));
    setFocusProxy(m_summaries);

    context.commands.add(m_tabBar, {"reports.nextTab", tr("Show the report's next list"), letterKeys('L')},
                         [this] { openTab((m_tab + 1) % static_cast<int>(m_report->lists.size() + 1)); });
    runOnActivation(
        m_list,
        context.commands.add(m_list, {"reports.open", tr("Open the row's diff or voucher"), letterKeys('O')}, [this] {
            if (const int row = m_list->currentIndex().row(); row >= 0) {
                follow(m_report->lists.at(m_tab - 1).rows.at(row).link);
            }
        }));
}

void ReportView::present(std::shared_ptr<const Report> report) {
    const bool sameKind = m_report && m_report->kind == report->kind;
    const int row = sameKind && m_report->facts.front() == report->facts.front() ? m_list->currentIndex().row() : 0;
    m_report = std::move(report);
    if (!sameKind) {
        m_tab = m_report->kind == ReportKind::SignOffs ? 1 : 0;
    }
    m_summaries->presentInPlace(summaries());
    showTabs();
    if (row > 0 && m_tab > 0) {
        m_list->selectRow(row);
    }
}

void ReportView::presentError(const Error& error) {
    m_report.reset();
    m_tabBar->hide();
    m_summaries->present(errorView(error));
    m_body->setCurrentWidget(m_summaries);
}

void ReportView::showTabs() {
    const auto& lists = m_report->lists;
    m_tabBar->setVisible(!lists.empty() && m_report->kind != ReportKind::SignOffs);
    for (int index = 0; Button* tab : m_tabs) {
        tab->setVisible(index <= std::ssize(lists));
        tab->setChecked(index == m_tab);
        if (index == 0) {
            tab->setText(m_words->word("table.summary"));
        } else if (index <= std::ssize(lists)) {
            tab->setText(m_words->name(lists[index - 1]));
            tab->withNote(Words::count(std::ssize(lists[index - 1].rows)));
        }
        ++index;
    }
    const bool listing = m_tab > 0 && (m_tabBar->isVisibleTo(this) || !lists.front().rows.empty());
    if (listing) {
        fill(m_list, lists.at(m_tab - 1), false);
    }
    m_body->setCurrentIndex(listing ? 1 : 0);
    setFocusProxy(m_body->currentWidget());
}

void ReportView::openTab(int index) {
    m_tab = index;
    showTabs();
    setFocus();
}

QLayout* ReportView::summaries() {
    QBoxLayout* content = vbox({new Label(m_words->title(m_report->kind), Label::Title), facts()}, 8);
    for (const ReportTable& table : m_report->summaries) {
        auto* view = new Table(m_words->heading(table), {});
        view->setObjectName("report." + qs(table.code));
        view->tighten();
        fill(view, table, true);
        if (std::ranges::any_of(table.rows, [](const ReportRow& row) { return row.link != ReportLink(); })) {
            view->onOpen(this, [this, report = m_report, &table](int row) { follow(table.rows.at(row).link); });
        }
        content->addSpacing(8);
        content->addWidget(table.code == "unreconciled"
                               ? notice(Tone::Warning, m_words->heading(table))
                               : new Label(m_words->heading(table), Label::Strong, Label::Elide));
        content->addWidget(boxed(view));
        if (!table.note.empty()) {
            content->addWidget(new Label(m_words->word(table.note), Label::Small, Label::Wrap));
        }
    }
    if (m_report->summaries.empty()) {
        content->addSpacing(8);
        content->addWidget(notice(Tone::Neutral, m_words->word("no_rows")));
    }
    content->addStretch(1);
    return padded(centred(panel(content), pageColumnWidth + 80), 20, 14);
}

/// Who signed is in the bar above.
QLayout* ReportView::facts() const {
    QStringList known;
    for (const auto& [code, value] : m_report->facts) {
        if (code == "as_of") {
            known += tr("As of %1").arg(m_words->text(value));
        } else if (code == "period" || code == "feed" || code == "standing") {
            known += m_words->text(value);
        }
    }
    QBoxLayout* lines = vbox({new Label(dotted(known), Label::Muted, Label::Wrap)}, 2);
    if (const ReportCell* head = m_report->fact("head")) {
        lines->addWidget(new Label(tr("Audit chain's head: %1").arg(qs(head->text)), Label::Small, Label::Wrap));
    }
    return lines;
}

void ReportView::fill(Table* view, const ReportTable& table, bool stretch) {
    constexpr std::size_t measuredRows = 200;
    constexpr int widest = 360;
    const QFontMetrics metrics(textFont(0, QFont::DemiBold));
    std::vector<Column> columns;
    for (const ReportColumn& column : table.columns) {
        const QString title = m_words->word(column.code);
        int width =
            std::max(metrics.horizontalAdvance(title), stretch && column.kind == ReportCell::Kind::Amount ? 96 : 24);
        for (const ReportRow& row : std::span(table.rows).first(std::min(measuredRows, table.rows.size()))) {
            width = std::max(width, metrics.horizontalAdvance(m_words->text(row.cells.at(columns.size()))));
        }
        columns.push_back(
            {title, std::min(widest, width + 24), column.isNumber() ? Cell::Kind::Number : Cell::Kind::Text});
    }
    if (stretch) {
        std::ranges::max_element(columns, {}, [](const Column& column) {
            return column.kind == Cell::Kind::Number ? 0 : column.width;
        })->width = 0;
    }
    view->setColumns(columns);
    view->setRows(static_cast<int>(table.rows.size()),
                  [words = m_words, report = m_report, &table](int row, int column) {
                      return cellOf(*words, table.rows.at(row), column);
                  });
}

void ReportView::follow(ReportLink link) {
    switch (link.to) {
    case ReportLink::To::Diff:
        m_context.go.showDiff(link.id);
        break;
    case ReportLink::To::Proposal:
        m_context.go.showProposal(link.id);
        break;
    case ReportLink::To::Voucher:
        m_context.go.showVoucher(link.id);
        break;
    case ReportLink::To::ListRow:
        openTab(1);
        m_list->selectRow(static_cast<int>(link.id));
        m_list->scrollTo(m_list->currentIndex(), QAbstractItemView::PositionAtTop);
        break;
    case ReportLink::To::Nothing:
        break;
    }
}

} // namespace recondesk::ui
