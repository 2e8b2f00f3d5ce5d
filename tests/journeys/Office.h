#pragma once

#include "Desk.h"
#include "domain/Proposal.h"

namespace recondesk::journeys {

/// A desk at which Li Na, the admin, is signed in. Her colleagues work in the same workspace from desks of their own.
class Office : public Desk {
public:
    static constexpr auto admin = "Li Na";
    static constexpr auto supervisor = "Wang Fang";
    static constexpr auto auditor = "Zhao Min";

    Office();

    QString location() const { return path("data/workspace.recondesk"); }
    workflow::Session& sessionOf(const std::string& name);
    /// Closes every connection to the workspace, and starts the window again.
    void leave();

    /// 2026-09-14: T-amount differs, the channel lacks T-lost, and the ledger lacks T-extra and the second payment of
    /// T-twice with its refund.
    void reconcileDay();
    /// Li Na proposes the fix of the trade's first open diff, and the supervisor approves it.
    void post(const std::string& tradeNo, const std::string& reason = "Checked against the statement",
              const FixOptions& options = {});
    /// The supervisor approves all that is pending.
    void approveAll();
    /// Has the window read what the others did, and opens a section of a page.
    void visit(const QString& page, const QString& section = {});
    void switchTo(const QString& name);
    QByteArray read(const QString& name) const;

private:
    std::map<std::string, workflow::Session> m_sessions;
};

} // namespace recondesk::journeys
