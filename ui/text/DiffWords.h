#pragma once

#include "text/Cell.h"
#include "workflow/Browse.h"

#include <QCoreApplication>

namespace recondesk::ui {

/// The record that stands for a source in the comparison, or null.
const workflow::EvidenceRow* leadOf(const std::vector<workflow::EvidenceRow>& evidence, Source source);

/// Says in words what is wrong.
class DiffWords {
    Q_DECLARE_TR_FUNCTIONS(DiffWords)

public:
    static QString sentence(const workflow::DiffDetail& detail);
    /// What long or short means for this diff.
    static QString exposure(const Diff& diff);
    /// Such as "3 diffs".
    static QString diffs(std::int64_t count);
    static Cell stake(const Diff& diff);
    /// Follows a count, as in "3,847 × channel status SETTLED is unmapped".
    static QString cause(const Cause& cause);

private:
    static QString list(Sources sources);
    static QString states(const std::string& causeDetail);
    static QString amountSentence(const workflow::DiffDetail& detail);
};

} // namespace recondesk::ui
