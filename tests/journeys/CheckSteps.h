#pragma once

#include "Office.h"
#include "workflow/Closing.h"
#include "workflow/Opening.h"
#include "workflow/Reconcile.h"
#include "workflow/Setup.h"

namespace recondesk::journeys {

/// A ledger and a statement that agree on so many trades of 5.00.
inline QStringList matchingDay(const Desk& desk, const QByteArray& day, int trades) {
    QByteArray rows = "trade_no,amount,time\n";
    for (int trade = 1; trade <= trades; ++trade) {
        rows += "T" + day + '-' + QByteArray::number(trade) + ",5.00," + day + " 10:00:00\n";
    }
    return {desk.write("ledger.csv", rows), desk.write("channel.csv", rows + "\n")};
}

/// Alipay and WeChat Pay share a ledger. Alipay opens on 09-11, has a cross-day trade on 09-13, and waits on 09-14,
/// when the ledger has so many trades for WeChat Pay.
inline void shareALedger(Office& office, int others) {
    workflow::Session& session = office.sessionOf(Office::admin);
    FeedSettings settings;
    settings.guardsOff = {Guard::RowCount};
    const std::int64_t alipay = workflow::addFeed(session, "Alipay", settings).value().id;
    const std::int64_t wechat = workflow::addFeed(session, "WeChat Pay", settings).value().id;
    const Day opening = Day::fromDate(2026, 9, 11).value();
    Progress progress;
    workflow::enterOpening(session, {alipay, opening, {"100"}, {"100"}}, progress).value();
    const auto run = [&](std::int64_t feedId, int later, const QByteArray& ledger, const QByteArray& channel) {
        const QByteArray header = "trade_no,amount,time\n";
        workflow::RunRequest request{feedId, opening + later, opening + later};
        request.paths[Source::Ledger] = {office.write("ledger.csv", header + ledger).toStdString()};
        request.paths[Source::Channel] = {office.write("channel.csv", header + channel).toStdString()};
        workflow::reconcile(session, request, progress).value();
    };
    const QByteArray first = "A1,1,2026-09-12 10:00:00\n";
    const QByteArray second = "W1,2,2026-09-12 10:00:00\n";
    const QByteArray late = "A-late,8,2026-09-12 23:50:00\n";
    run(alipay, 1, first + second + late, first);
    run(wechat, 1, first + second + late, second);
    run(alipay, 2, "A2,1,2026-09-13 10:00:00\n", "A2,1,2026-09-13 10:00:00\nA-late,8,2026-09-13 00:10:00\n");
    const QByteArray own = "A3,1,2026-09-14 10:00:00\n";
    QByteArray ledger = own;
    for (int trade = 0; trade < others; ++trade) {
        ledger += "W3-" + QByteArray::number(trade) + ",2,2026-09-14 10:00:00\n";
    }
    run(alipay, 3, ledger, own);
    office.visit("runs");
}

/// Fills in the opening of a new feed, whose channel had 20.00 that the books had not.
inline void fillInOpening(Office& office) {
    workflow::addFeed(office.sessionOf(Office::admin), "Alipay", {}).value();
    office.visit("settings", "feeds");
    office.clickRow("feeds", "Alipay");
    office.click("feeds.opening");
    office.type("openingDay", "2026-09-13");
    office.type("bookBalance", "1,000.00");
    office.type("statementBalance", "1020");
}

inline void closeAugust(Office& office) {
    workflow::signOff(office.sessionOf(Office::supervisor), {DayRange::monthOf(Day::fromDate(2026, 8, 31).value())})
        .value();
}

} // namespace recondesk::journeys
