#pragma once

#include "shell/Page.h"
#include "workflow/Browse.h"

#include <QCoreApplication>

class QBoxLayout;

namespace recondesk::ui {

/// Shows what has happened to a diff, the newest first.
class HistoryView {
    Q_DECLARE_TR_FUNCTIONS(HistoryView)

public:
    /// Each step once, although the trail has some for both the diff and its proposal.
    static std::vector<AuditRow> steps(const workflow::DiffDetail& detail);
    /// Notes and attachments.
    static std::vector<AuditRow> notes(const workflow::DiffDetail& detail);

    /// `owner` outlives the view, and hears of an attachment that was saved.
    static QBoxLayout* of(const std::vector<AuditRow>& rows, QWidget* owner, const PageContext& context);
    /// The entry that comes before all the steps.
    static QBoxLayout* raisedBy(const Run& run);

private:
    static QString title(const AuditRow& row);
    static void save(const AuditRow& attached, QWidget* owner, const PageContext& context);
};

} // namespace recondesk::ui
