#include "tickets/HistoryView.h"

#include "audit/AuditWords.h"
#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/Forms.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "workflow/Tickets.h"
#include "workspace/Workspace.h"

#include <QDir>

namespace recondesk::ui {
namespace {

QBoxLayout* entry(const Mark& mark, const QString& who, Instant time, const QString& why = {}) {
    QBoxLayout* words = vbox({new Label(mark.word, Label::Strong, Label::Wrap)}, 0);
    if (!why.isEmpty()) {
        words->addWidget(new Label(why, Label::Body, Label::Wrap));
    }
    words->addWidget(new Label(dotted({who, Words::moment(time)}), Label::Small, Label::Wrap));
    QBoxLayout* line = hbox({}, 10);
    line->addWidget(new IconTile(mark.icon, mark.tone, 28), 0, Qt::AlignTop);
    line->addLayout(words, 1);
    return line;
}

template <typename Wanted>
std::vector<AuditRow> newestFirst(const workflow::DiffDetail& detail, Wanted wanted) {
    std::vector<AuditRow> rows;
    std::copy_if(detail.history.rbegin(), detail.history.rend(), std::back_inserter(rows), wanted);
    return rows;
}

} // namespace

std::vector<AuditRow> HistoryView::steps(const workflow::DiffDetail& detail) {
    return newestFirst(detail, [](const AuditRow& row) {
        const bool echoesProposal = row.action >= AuditAction::Proposed && row.action <= AuditAction::Posted;
        return row.object != AuditObject::Diff || (!echoesProposal && row.action != AuditAction::DiffsRaised);
    });
}

std::vector<AuditRow> HistoryView::notes(const workflow::DiffDetail& detail) {
    return newestFirst(detail, [](const AuditRow& row) {
        return row.action == AuditAction::Noted || row.action == AuditAction::Attached;
    });
}

QString HistoryView::title(const AuditRow& row) {
    const auto priority = fromCode<Priority>(row.after("priority"));
    const auto kind = fromCode<ProposalKind>(row.after("kind"));
    return dotted({AuditWords::mark(row.action).word,
                   row.action == AuditAction::Assigned ? qs(row.after("assignee")) : QString(),
                   priority ? Words::mark(*priority).word : QString(), kind ? Words::mark(*kind).word : QString(),
                   Words::rootCause(row.after("root_cause")), qs(row.after("number")), qs(row.after("file"))});
}

QBoxLayout* HistoryView::of(const std::vector<AuditRow>& rows, QWidget* owner, const PageContext& context) {
    QBoxLayout* list = vbox({}, 12);
    for (const AuditRow& row : rows) {
        Mark mark = AuditWords::mark(row.action);
        mark.word = title(row);
        QBoxLayout* line = entry(mark, AuditWords::actor(row), row.time, qs(row.why));
        if (row.action == AuditAction::Attached) {
            auto* button = new Button(tr("Save…"), Button::Outlined, Icon::Download);
            line->addWidget(button->named("saveAttachment")->onClick(owner, [=] { save(row, owner, context); }), 0,
                            Qt::AlignTop);
        }
        list->addLayout(line);
    }
    return list;
}

QBoxLayout* HistoryView::raisedBy(const Run& run) {
    Mark mark = Words::mark(DiffStatus::New);
    mark.word = tr("Raised by the run for %1").arg(qs(run.day.text()));
    return entry(mark, qs(run.userName), run.time);
}

void HistoryView::save(const AuditRow& attached, QWidget* owner, const PageContext& context) {
    const QString name = QFileInfo(qs(attached.after("file"))).fileName();
    const FileRequest request{FileRequest::SaveAs, tr("Save the attachment"), {}, QDir::home().filePath(name)};
    askForFiles(owner, request, [=, sha256 = attached.after("sha256")](const QStringList& paths) {
        const QString path = QDir::toNativeSeparators(paths.front());
        context.workspace.act(
            owner,
            [=](workflow::Session& session) { return workflow::saveAttachment(session, sha256, path.toStdString()); },
            [=](const Result<>& saved) {
                if (saved) {
                    context.banner.say(Tone::Success, tr("Saved as %1.").arg(path));
                } else {
                    context.banner.report(saved.error());
                }
            });
    });
}

} // namespace recondesk::ui
