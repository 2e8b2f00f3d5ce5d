#include "vouchers/Exports.h"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace recondesk::test {

std::ostream& operator<<(std::ostream& out, const Key& key) {
    return out << key.trade << '/' << key.refund << " of feed " << key.feed;
}

void Exports::add(const Key& key, Source source, Row row) {
    row.source = source;
    row.exportDay = row.day;
    row.second = ++m_added[key];
    rows[key].push_back(std::move(row));
}

void Exports::restate(const Key& key, Row row, const Row& figure, int exportDay) {
    std::tie(row.gross, row.fee, row.currency, row.status) =
        std::tie(figure.gross, figure.fee, figure.currency, figure.status);
    row.exportDay = exportDay;
    rows[key].push_back(std::move(row));
}

void Exports::drop(const Key& key, const Row& row) {
    Rows& all = rows.at(key);
    all.erase(std::ranges::find(all, row));
}

std::vector<Row*> Exports::records(const Key& key, Source source) {
    std::vector<Row*> found;
    for (Row& row : rows[key]) {
        if (row.source == source && row.voucherNo.empty()) {
            found.push_back(&row);
        }
    }
    return found;
}

void Exports::copyDay(const Exports& other, int feed, int day) {
    fees = other.fees;
    const auto ofDay = [&](const Row& row) { return row.exportDay == day; };
    for (const auto& [key, theirs] : other.rows) {
        if (key.feed == feed) {
            std::erase_if(rows[key], ofDay);
            std::ranges::copy_if(theirs, std::back_inserter(rows[key]), ofDay);
        }
    }
}

std::string Exports::file(int feed, int day, Source source) const {
    const bool withFees =
        source == Source::Channel ? fees != Fees::None : source == Source::Ledger && fees == Fees::Both;
    std::ostringstream text;
    text << "trade_no,refund_no,direction,amount,currency,status,voucher_no,time" << (withFees ? ",fee\n" : "\n");
    for (const auto& [key, all] : rows) {
        for (const Row& row : all) {
            if (key.feed == feed && row.exportDay == day && row.source == source) {
                text << key.trade << ',' << key.refund << (row.gross < 0 ? ",out," : ",in,") << Money{row.gross}.text()
                     << ',' << row.currency << ',' << row.status << ',' << row.voucherNo << ",2026-09-" << row.day
                     << "T10:" << std::setfill('0') << std::setw(2) << row.second / 60 << ':' << std::setw(2)
                     << row.second % 60 << (withFees ? ',' + Money{row.fee}.text() : "") << '\n';
            }
        }
    }
    return text.str();
}

std::map<std::string, std::int64_t> Exports::cash(const Key& key, Source source) const {
    std::map<std::string, std::int64_t> sums;
    const Rows& all = rows.at(key);
    for (const Row& row : all) {
        const bool restated = std::ranges::any_of(
            all, [&](const Row& later) { return later.second == row.second && later.exportDay > row.exportDay; });
        if (row.source == source && row.moved() && !restated) {
            sums[row.currency] += row.gross - (fees == Fees::Both ? row.fee : 0);
        }
    }
    return sums;
}

bool Exports::lists(const Key& key, const std::string& voucherNo) const {
    return rows.contains(key) && std::ranges::contains(rows.at(key), voucherNo, &Row::voucherNo);
}

} // namespace recondesk::test
