#include "audit/AuditPage.h"

#include "audit/AuditFilterBar.h"
#include "audit/AuditPane.h"
#include "audit/AuditWords.h"
#include "audit/ChainBar.h"
#include "shell/Commands.h"
#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/ListBody.h"
#include "widgets/Notices.h"
#include "widgets/PagedTable.h"
#include "widgets/SheetOutput.h"
#include "workflow/Trail.h"
#include "workspace/Workspace.h"

#include <QSplitter>

#include <utility>

namespace recondesk::ui {
namespace {

Cell cellOf(const AuditRow& row, int column) {
    return Cells{Cell::number(QString::number(row.id), Cell::Look::Muted), Cell::muted(Words::moment(row.time)),
                 row.userName.empty() ? Cell::muted(AuditWords::actor(row)) : Cell{AuditWords::actor(row)},
                 Cell::of(AuditWords::mark(row.action)), Cell::id(AuditWords::subject(row))}
        .at(column);
}

/// A sheet is read from the top, so it has the oldest row first.
Sheet sheetOf(const IdTable::Ids& newestFirst, const std::vector<Feed>& feeds) {
    const auto rowsOf = [feeds](workflow::Session& session,
                                std::span<const std::int64_t> ids) -> Result<std::vector<Cells>> {
        RD_TRY(const auto rows, workflow::auditRows(session, ids));
        std::vector<Cells> lines;
        lines.reserve(rows.size());
        for (const AuditRow& row : rows) {
            lines.push_back(AuditWords::sheetRow(row, feeds));
        }
        return lines;
    };
    return {AuditWords::sheetHeader(), {newestFirst.rbegin(), newestFirst.rend()}, rowsOf};
}

} // namespace

AuditPage::AuditPage(const PageContext& context)
    : Page(context),
      m_rows(new PagedTable<AuditRow>(
          tr("Audit trail"),
          {{tr("Row"), 68, Cell::Kind::Number}, {tr("When"), 136}, {tr("Who"), 112}, {tr("What"), 190}, {tr("About")}},
          workspace().lookups(), &workflow::auditRows, &cellOf)),
      m_detail(new AuditPane(context)),
      m_body(new ListBody(
          m_rows,
          [this](QWidget* list) { return split(list, m_detail, 420, this->context().settings, "audit/detailWidth"); })),
      m_chain(new ChainBar(context)) {
    m_rows->setObjectName("trail");
    auto* output = new SheetOutput(context);
    m_filters =
        new AuditFilterBar(context, output->tools(m_rows, "audit", "audit.csv", [this](const IdTable::Ids& ids) {
            return sheetOf(ids, workspace().feeds());
        }));
    setLayout(vbox({m_chain, m_filters, output, divider(), Grow{m_body}}, 0));
    setFocusProxy(m_body);

    connect(m_filters, &AuditFilterBar::changed, this, &AuditPage::refresh);
    connect(m_filters, &AuditFilterBar::left, this, [this] { setFocus(); });
    connect(m_rows, &IdTable::failed, &context.banner, &Banner::report);
    connect(m_rows, &IdTable::selectionEdited, this, &AuditPage::showCount);
    connect(m_rows, &Table::currentCellChanged, this, [this] { m_detail->open(m_rows->currentId()); });
    connect(m_chain, &ChainBar::rowChosen, this, [this](std::int64_t id) {
        browse({});
        m_wanted = id;
        refresh();
    });
}

void AuditPage::browse(const AuditFilter& filter) {
    m_filters->setFilter(filter);
}

void AuditPage::takeOver(const Page& previous) {
    const auto& before = static_cast<const AuditPage&>(previous);
    m_filters->takeOver(*before.m_filters);
    m_wanted = before.m_rows->currentId();
}

void AuditPage::refresh() {
    m_filters->listChoices();
    m_chain->refresh();
    m_search.start(
        workspace().searches(),
        [filter = m_filters->filter()](workflow::Session& session) { return workflow::auditIds(session, filter); },
        [this](const Result<IdTable::Ids>& ids) {
            if (ids) {
                showIds({ids->rbegin(), ids->rend()});
            } else {
                m_body->showEmpty(errorView(ids.error()));
            }
        });
}

void AuditPage::showIds(std::vector<std::int64_t> ids) {
    if (ids.empty()) {
        m_body->showEmpty(emptyView(
            {Icon::Search, Tone::Neutral, tr("No row fits these filters")}, tr("Try another person, action or time."),
            new Button(context().commands.find("audit.clearFilters"), tr("Clear the filters"))));
    } else {
        m_body->showList();
    }
    m_rows->setIds(std::move(ids), std::exchange(m_wanted, 0));
    m_detail->open(m_rows->currentId());
}

void AuditPage::showCount() {
    const auto selected = std::ssize(m_rows->selectedIds());
    const QString all = Words::rows(std::ssize(m_rows->ids()));
    m_body->setCount(selected > 1 ? tr("%1 of %2 selected").arg(Words::count(selected), all) : all);
}

} // namespace recondesk::ui
