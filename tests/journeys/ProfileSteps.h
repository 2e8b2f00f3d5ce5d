#pragma once

#include "Desk.h"

namespace recondesk::journeys {

/// A ledger with names of its own, two amounts in fen, status codes and dates that could be read either way.
inline QString oddLedger(const Desk& desk) {
    return desk.write("erp-2026-04-03.csv", "Shop export\nMemo;订单金额;实付金额;Tag;St;Kunde\n"
                                            "Paid for ORD-1;1300;1250;03/04/2026 10:00;1;Müller\n"
                                            "ORD-2, by card;800;800;03/04/2026 11:00;1;张三\n"
                                            "ORD-3;500;500;03/04/2026 12:00;9;<b>x</b>\n");
}

inline void chooseOddColumns(Desk& desk) {
    desk.choose("profile.trade_no", "Memo");
    desk.choose("profile.amount", "实付金额");
    desk.choose("profile.time", "Tag");
    desk.choose("profile.status", "St");
}

} // namespace recondesk::journeys
