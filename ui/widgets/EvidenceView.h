#pragma once

#include "workflow/Browse.h"

#include <QCoreApplication>

class QBoxLayout;
class QWidget;

namespace recondesk::ui {

/// Shows a trade's records.
class EvidenceView {
    Q_DECLARE_TR_FUNCTIONS(EvidenceView)

public:
    using Rows = std::vector<workflow::EvidenceRow>;

    /// The sources side by side. The cells that are marked are those that `diffs` are about, so that the window never
    /// has a second opinion on what differs.
    static QWidget* comparison(const Rows& evidence, bool threeWay, const std::vector<Diff>& diffs);
    /// For a diff and, while it is open, its trade's other open ones.
    static QWidget* comparison(const workflow::DiffDetail& detail);
    /// The rows as they stand in their files, under a heading.
    static QBoxLayout* sourceLines(const Rows& evidence);

private:
    static QWidget* sourceLine(const workflow::EvidenceRow& row);
    static void addSourceLines(QBoxLayout* list, const Rows& evidence, std::size_t first);
};

} // namespace recondesk::ui
