#include "Office.h"

#include "workflow/Books.h"
#include "workflow/Browse.h"
#include "workflow/Deciding.h"
#include "workflow/Proposing.h"
#include "workflow/Users.h"

#include <source_location>

namespace recondesk::journeys {
namespace {

template <typename T>
T must(Result<T> result, const std::source_location where = std::source_location::current()) {
    if (!result) {
        qFatal("Error %d at line %u of %s", static_cast<int>(result.error().code), where.line(), where.file_name());
    }
    return std::move(*result);
}

} // namespace

Office::Office() {
    createWorkspace(admin);
    must(workflow::addUser(sessionOf(admin), supervisor, password, {Role::Supervisor}));
    must(workflow::addUser(sessionOf(admin), auditor, password, {Role::Auditor}));
}

workflow::Session& Office::sessionOf(const std::string& name) {
    if (!m_sessions.contains(name)) {
        m_sessions.emplace(name, must(workflow::Session::signIn(location().toStdString(), name, password, clock())));
    }
    return m_sessions.at(name);
}

void Office::leave() {
    m_sessions.clear();
    restart();
}

void Office::reconcileDay() {
    const QByteArray shared = "trade_no,amount,time,channel_trade_no,refund_no\n"
                              "T-twice,66.00,2026-09-14 09:00:00,C1,\n";
    reconcile({write("ledger.csv", shared + "T-amount,100.00,2026-09-14 10:00:00,C2,\n"
                                            "T-lost,318.00,2026-09-14 11:00:00,C3,\n"),
               write("channel.csv", shared + "T-amount,100.20,2026-09-14 10:00:00,C2,\n"
                                             "T-extra,12345.67,2026-09-14 12:00:00,C4,\n"
                                             "T-twice,66.00,2026-09-14 09:00:05,C5,\n"
                                             "T-twice,-66.00,2026-09-14 09:30:00,C6,R1\n")});
}

void Office::post(const std::string& tradeNo, const std::string& reason, const FixOptions& options) {
    workflow::Session& session = sessionOf(admin);
    const std::array diff{workflow::Target{must(workflow::diffIds(session, {.text = tradeNo})).at(0)}};
    must(workflow::only(workflow::claim(session, diff)));
    must(workflow::only(workflow::propose(session, diff, options, "channel_problem", {reason})));
    approveAll();
}

void Office::approveAll() {
    workflow::Session& session = sessionOf(supervisor);
    for (const std::int64_t id : must(workflow::proposalIds(session, {.statuses = {ProposalStatus::Pending}}))) {
        must(workflow::only(workflow::approve(session, std::array{id})));
    }
}

void Office::visit(const QString& page, const QString& section) {
    press("F5");
    click("go." + page);
    if (!section.isEmpty()) {
        click(page + '.' + section);
    }
}

void Office::switchTo(const QString& name) {
    press("Ctrl+Shift+W");
    signIn(name);
}

QByteArray Office::read(const QString& name) const {
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace recondesk::journeys
