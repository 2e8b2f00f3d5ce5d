#include "audit/ChainBar.h"

#include "reporting/AuditText.h"
#include "settings/Fields.h"
#include "shell/Commands.h"
#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/Forms.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "workflow/Trail.h"
#include "workspace/Workspace.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

namespace recondesk::ui {
namespace {

Result<std::vector<AuditRow>> lastRow(workflow::Session& session) {
    RD_TRY(const std::int64_t id, workflow::lastAuditId(session));
    return workflow::auditRows(session, std::array{id});
}

} // namespace

ChainBar::ChainBar(const PageContext& context)
    : m_context(context), m_title(new Label({}, Label::Strong, Label::Elide)),
      m_head(new Label({}, Label::Small, Label::Elide)), m_verdict(new Banner),
      m_showBreak(new Button(tr("Show the row"))), m_progress(new JobProgress(m_verify)) {
    m_head->setObjectName("chainHead");
    m_verdict->setObjectName("verdict");
    m_showBreak->named("showBreak")->onClick(this, [this] { emit rowChosen(m_brokenRow); })->hide();
    QBoxLayout* line =
        hbox({new IconTile(Icon::Link, Tone::Accent, 36), Grow{panel(vbox({m_title, m_head}, 0))}, tools()}, 12);
    QBoxLayout* outer =
        vbox({card(padded(vbox({line, m_progress, hbox({Grow{m_verdict}, m_showBreak})}, 10), 14, 10))});
    outer->setContentsMargins(12, 10, 12, 0);
    setLayout(outer);
}

QLayout* ChainBar::tools() {
    Commands& commands = m_context.commands;
    QAction* copy = commands.add(this, {"audit.copyHead", tr("Copy the chain's head"), {"Ctrl+Shift+C"}}, [this] {
        QGuiApplication::clipboard()->setText(m_head->text());
        m_context.banner.say(Tone::Success,
                             tr("Copied. Keep it outside the workspace, and a rewritten trail will show against it."));
    });
    m_checks = {
        commands.add(this, {"audit.verifyHead", tr("Verify against an earlier head…"), letterKeys('H')},
                     [this] { askForHead(); }),
        commands.add(this, {"audit.verify", tr("Verify the workspace"), letterKeys('V')}, [this] { verify({}); })};
    return hbox({new Button(copy, tr("Copy head"), Button::Outlined, Icon::Copy),
                 new Button(m_checks.front(), tr("Check an earlier head…"), Button::Outlined, Icon::History),
                 new Button(m_checks.back(), tr("Verify"), Button::Primary, Icon::ShieldCheck)});
}

void ChainBar::refresh() {
    m_load.start(m_context.workspace.lookups(), &lastRow, [this](const Result<std::vector<AuditRow>>& rows) {
        if (!rows) {
            m_context.banner.report(rows.error());
        } else if (!rows->empty()) {
            m_title->setText(tr("Head of the chain, at row %1").arg(rows->front().id));
            m_head->setText(qs(rows->front().hash));
        }
    });
}

void ChainBar::askForHead() {
    QLineEdit* head = lineEdit("knownHead");
    head->setMinimumWidth(540);
    auto* form =
        new FormDialog(this, tr("Verify against an earlier head"), tr("Verify"),
                       field(tr("Head"), head,
                             tr("Paste one that was copied or exported earlier. If the trail has been rewritten or "
                                "shortened since, it is no longer in the chain.")));
    form->setBusy(true);
    connect(head, &QLineEdit::textChanged, form, [form, head] { form->setBusy(typed(head).empty()); });
    connect(form, &FormDialog::submitted, this, [this, form, head] {
        verify(head->text().trimmed().toLower().toStdString());
        form->accept();
    });
    form->open();
}

void ChainBar::verify(const std::string& knownHead) {
    m_verdict->clear();
    m_showBreak->hide();
    m_verify.start(
        m_context.workspace.longJobs(),
        [knownHead](workflow::Session& session, Progress& progress) {
            return workflow::verify(session, progress, knownHead);
        },
        [this, againstHead = !knownHead.empty()](const Result<Verification>& checked) {
            setBusy(false);
            showVerdict(checked, againstHead);
        });
    setBusy(true);
}

void ChainBar::setBusy(bool busy) {
    for (QAction* check : m_checks) {
        check->setEnabled(!busy);
    }
    m_progress->follow(tr("Verifying…"));
}

void ChainBar::showVerdict(const Result<Verification>& checked, bool againstHead) {
    if (!checked) {
        if (checked.error().code != ErrorCode::Cancelled) {
            m_verdict->report(checked.error());
        }
        return;
    }
    const QString when = Words::moment(m_context.workspace.now());
    if (const std::optional<Break>& broken = checked->firstBreak) {
        m_verdict->say(Tone::Danger, tr("Broken, as of %1. %2").arg(when, reporting::describe(*broken)));
        m_brokenRow = qs(broken->where).toLongLong();
        m_showBreak->setVisible(broken->kind == Break::Kind::AuditEdited || broken->kind == Break::Kind::AuditInserted);
        return;
    }
    const QString verdict =
        againstHead ? tr("Intact, as of %1, and the earlier head is in the chain") : tr("Intact, as of %1");
    m_verdict->say(Tone::Success, dotted({verdict.arg(when), tr("audit rows: %1").arg(Words::count(checked->auditRows)),
                                          tr("vouchers: %1").arg(Words::count(checked->vouchers)),
                                          tr("diffs: %1").arg(Words::count(checked->diffs)),
                                          tr("stored files: %1").arg(Words::count(checked->inputs))}));
}

} // namespace recondesk::ui
