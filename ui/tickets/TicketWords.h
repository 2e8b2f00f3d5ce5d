#pragma once

#include "domain/Feed.h"
#include "domain/Pool.h"
#include "domain/Proposal.h"
#include "text/Cell.h"

#include <QCoreApplication>

namespace recondesk::ui {

/// A deadline that still runs, or none.
struct Deadline {
    Instant due = 0;
    bool escalated = false;

    static Deadline of(const StoredDiff& diff);
    static Deadline of(const Proposal& proposal);
};

/// Deadlines and proposals in the installed language.
class TicketWords {
    Q_DECLARE_TR_FUNCTIONS(TicketWords)

public:
    /// Its status in a few letters, or the name of who is working on it.
    static Mark stage(const StoredDiff& diff);
    /// Such as "12 min" or "2 h late"; empty for none.
    static Cell countdown(const Deadline& deadline, Instant now);
    /// Such as "Due in 12 min".
    static Mark mark(const Deadline& deadline, Instant now);

    /// What approving it would do.
    static QString effect(ProposalKind kind);
    /// The trade, the user or the first setting that it is about.
    static QString subject(const Proposal& proposal, const std::vector<Feed>& feeds);
    /// Who ended it, when and why; or what it still waits for.
    static QString standing(const Proposal& proposal);
    static QString proposals(std::int64_t count);

private:
    static QString span(std::int64_t seconds);
};

} // namespace recondesk::ui
