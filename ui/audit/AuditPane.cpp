#include "audit/AuditPane.h"

#include "audit/AuditWords.h"
#include "audit/ChangesView.h"
#include "domain/Voucher.h"
#include "shell/Commands.h"
#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/Label.h"
#include "widgets/Notices.h"
#include "workflow/Trail.h"
#include "workspace/Workspace.h"

namespace recondesk::ui {
namespace {

bool hasPage(const AuditRow& row) {
    using enum AuditObject;
    return EnumSet<AuditObject>{Diff, Proposal, Suspense}.contains(row.object) &&
           row.action != AuditAction::DiffsRaised;
}

QLayout* captioned(const QString& caption, QWidget* content) {
    return vbox({new Label(caption, Label::Strong), content}, 4);
}

} // namespace

AuditPane::AuditPane(const PageContext& context)
    : m_context(context),
      m_open(context.commands.add(this, {"audit.open", tr("Open what the row is about"), letterKeys('O')},
                                  [this] { openSubject(); })),
      m_only(
          context.commands.add(this, {"audit.only", tr("Show all rows about the same thing"), letterKeys('T')}, [this] {
              m_context.go.showAudit({.object = m_row.object, .objectId = m_row.objectId});
          })) {
    setObjectName("auditPane");
    open(0);
}

void AuditPane::open(std::int64_t id) {
    // A row never changes.
    if (id != 0 && id == m_row.id) {
        return;
    }
    m_row = {};
    m_open->setEnabled(false);
    m_only->setEnabled(false);
    if (id == 0) {
        m_load.abandon();
        present(vbox({}));
        return;
    }
    m_load.start(
        m_context.workspace.lookups(),
        [id](workflow::Session& session) { return workflow::auditRows(session, std::array{id}); },
        [this](const Result<std::vector<AuditRow>>& rows) {
            if (rows && !rows->empty()) {
                showRow(rows->front());
            } else {
                present(errorView(rows ? Error{ErrorCode::NotFound} : rows.error()));
            }
        });
}

void AuditPane::showRow(const AuditRow& row) {
    m_row = row;
    m_open->setEnabled(hasPage(row));
    // Each change of the settings has a version, and so an id, of its own.
    m_only->setEnabled(row.objectId != 0 && row.object != AuditObject::Settings);
    QBoxLayout* top =
        hbox({new Badge(AuditWords::mark(row.action)), Stretch{}, new Label(tr("Row %1").arg(row.id), Label::Small)});
    QBoxLayout* content = vbox(
        {vbox({top, 4, new Label(AuditWords::subject(row), Label::Lead, Label::Wrap),
               new Label(dotted({AuditWords::actor(row), AuditWords::exactTime(row.time)}), Label::Muted, Label::Wrap)},
              3)},
        14);
    if (m_only->isEnabled()) {
        QBoxLayout* tools =
            hbox({new Button(m_only, tr("Its whole trail"), Button::Outlined, Icon::History), Stretch{}});
        if (m_open->isEnabled()) {
            tools->insertWidget(0, new Button(m_open, tr("Open"), Button::Outlined, Icon::ExternalLink));
        }
        content->addLayout(tools);
    }
    if (!row.why.empty()) {
        content->addLayout(captioned(tr("Why"), new Label(qs(row.why), Label::Body, Label::Wrap)));
    }
    if (!row.changes.empty()) {
        content->addWidget(new ChangesView(row.changes, m_context.workspace.feeds()));
    }
    content->addLayout(captioned(tr("Hash"), new Label(qs(row.hash), Label::Small, Label::Wrap)));
    content->addStretch();
    present(padded(content, 16, 14));
}

void AuditPane::openSubject() {
    Navigator& go = m_context.go;
    if (m_row.object == AuditObject::Diff) {
        go.showDiff(m_row.objectId);
    } else if (m_row.object == AuditObject::Suspense) {
        go.showVoucher(SuspenseItem{.id = m_row.objectId}.voucherId());
    } else if (!m_row.after("number").empty()) {
        go.showVoucher(m_row.objectId);
    } else {
        go.showProposal(m_row.objectId);
    }
}

} // namespace recondesk::ui
