#pragma once

#include "support/Office.h"
#include "workflow/Overview.h"

namespace recondesk::test {

/// An office whose feed has every guard on.
class Guarded : public Office {
protected:
    Guarded() { feedSettings = {}; }

    /// `count` trades of one day, from its number `first` on; "@" is 10:00 that day. The sides' serials differ, as
    /// their files would.
    static Lines trades(Source side, int day, int count, const std::string& rest = "1 @ PAID", int first = 0) {
        Lines rows;
        const std::string fields = !rest.contains('@') ? rest : replaced(rest, "@", september(day).text() + "T10:00");
        for (int number = first; number < first + count; ++number) {
            std::string row = 'T' + std::to_string(day * 1'000'000 + number) + ' ';
            rows.push_back(row.append(fields).append(side == Source::Ledger ? "" : " S"));
        }
        return rows;
    }
    static Lines joined(Lines rows, const Lines& more) {
        rows.insert(rows.end(), more.begin(), more.end());
        return rows;
    }
    /// A day of a few trades that match, with any further rows.
    recondesk::Run runWith(int day, const Lines& ledger = {}, const Lines& channel = {}) {
        return run(day, joined(trades(Source::Ledger, day, 3), ledger),
                   joined(trades(Source::Channel, day, 3), channel))
            .run;
    }
    Convergence verdict(int through) { return must(workflow::overview(*session, {}, september(through))).overall; }
};

} // namespace recondesk::test
