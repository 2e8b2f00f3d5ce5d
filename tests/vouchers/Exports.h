#pragma once

#include "domain/Record.h"

#include <set>

namespace recondesk::test {

/// A trade of the first feed, whose cash is on 101201, or of the second, on 101202.
struct Key {
    std::string trade;
    std::string refund;
    int feed = 0;

    Key inOtherFeed() const { return {trade, refund, 1 - feed}; }
    auto operator<=>(const Key&) const = default;
};
std::ostream& operator<<(std::ostream& out, const Key& key);

/// A row of an export, dated in September 2026. Amounts are in minor units.
struct Row {
    std::int64_t gross = 0;
    std::int64_t fee = 0;
    std::string status = "PAID";
    std::string currency = "CNY";
    int day = 14;
    std::string voucherNo;

    // Set when it is added:
    Source source{};
    int exportDay = 0;
    int second = 0; ///< Tells it from the trade's other rows, but for one that restates it.

    bool moved() const { return status != "CLOSED" && status != "PENDING"; }
    bool operator==(const Row&) const = default;
};
using Rows = std::vector<Row>;

/// Which files have a fee column.
enum class Fees : std::uint8_t { None, Channel, Both };

/// What the ledger, the channel and the order system would export.
class Exports {
public:
    void add(const Key& key, Source source, Row row);
    /// Gives one of the trade's rows again in a later day's export, with another figure.
    void restate(const Key& key, Row row, const Row& figure, int exportDay);
    void drop(const Key& key, const Row& row);
    /// In the order of adding, without vouchers' own entries.
    std::vector<Row*> records(const Key& key, Source source);
    /// Takes one day's rows of a feed from `other`.
    void copyDay(const Exports& other, int feed, int day);

    std::string file(int feed, int day, Source source) const;
    /// What the source's rows did to the balance at the channel, by currency. Fees count if the ledger keeps them.
    std::map<std::string, std::int64_t> cash(const Key& key, Source source) const;
    bool lists(const Key& key, const std::string& voucherNo) const;

    std::map<Key, Rows> rows;
    Fees fees = Fees::None;

private:
    std::map<Key, int> m_added;
};

} // namespace recondesk::test
