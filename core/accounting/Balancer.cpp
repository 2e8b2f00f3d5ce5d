#include "accounting/Balancer.h"

#include <algorithm>

namespace recondesk::accounting {

/// One currency's proof, as it is being drawn up.
class Balancer::Sheet {
public:
    Sheet(const Account& account, Day day, std::optional<Day> opening)
        : m_account(account), m_day(day), m_opening(opening), m_gaps(account.gaps) {
        m_lines[BalanceItem::Fees].sum = account.book.fee - account.statement.fee;
    }

    /// A voucher that the ledger has made in place counts only until the export that shows that.
    void count(std::span<const Effect* const> effects) {
        std::map<Subject, Sum> inPlace;
        for (const Effect* effect : effects) {
            if (effect->inPlace) {
                inPlace[effect->subject].add(flowOf(*effect));
            } else {
                count(*effect);
            }
        }
        std::erase_if(inPlace, [&](const auto& each) {
            const auto gap = m_gaps.find(each.first);
            return gap == m_gaps.end() ||
                   gap->second.amount() != Gap{.sum = each.second, .feesCompare = gap->second.feesCompare}.amount();
        });
        for (const Effect* effect : effects) {
            if (effect->inPlace && inPlace.contains(effect->subject)) {
                count(*effect);
            }
        }
    }

    Result<BalanceProof> finish(Currency currency) {
        RD_CHECK(listVouchers());
        RD_CHECK(listGaps());
        Line& payouts = m_lines[BalanceItem::Payouts];
        payouts.sum = m_account.notTrades;
        std::ranges::copy_if(m_account.payouts, std::back_inserter(payouts.items),
                             [&](const OpenItem& item) { return item.since >= m_day.firstOfMonth(); });

        BalanceProof proof{.currency = currency, .hasOpening = m_opening.has_value()};
        RD_TRY(proof.deliveredMinor, narrow(m_delivered));
        RD_TRY(proof.bookMinor, narrow(m_account.book.cash() + m_delivered));
        RD_TRY(proof.statementMinor, narrow(m_account.statement.cash()));
        WideSum unexplained = WideSum{proof.statementMinor} - proof.bookMinor;
        for (auto& [item, line] : m_lines) {
            if (line.sum != 0 || !line.items.empty()) {
                std::ranges::stable_sort(line.items, {}, &OpenItem::since);
                RD_TRY(const std::int64_t amount, narrow(line.sum));
                proof.lines.push_back({item, amount, std::move(line.items)});
                unexplained -= amount;
            }
        }
        RD_TRY(proof.unexplainedMinor, narrow(unexplained));
        return proof;
    }

private:
    struct Line {
        WideSum sum = 0;
        std::vector<OpenItem> items;
    };
    struct Voucher {
        const Effect* first = nullptr;
        WideSum cash = 0;
    };

    static Flow flowOf(const Effect& effect) { return {effect.figure.gross.minor, effect.figure.feeMinor.value_or(0)}; }

    void count(const Effect& effect) {
        const Flow flow = flowOf(effect);
        m_gaps
            .try_emplace(effect.subject, Gap{.since = effect.posted, .feesCompare = effect.figure.feeMinor.has_value()})
            .first->second.sum.add(flow, -1);
        m_lines[BalanceItem::Fees].sum += flow.fee;
        m_vouchers.try_emplace(effect.voucherNumber, Voucher{&effect}).first->second.cash += flow.cash();
    }

    Result<> list(BalanceItem line, OpenItem item, WideSum amount) {
        RD_TRY(item.amountMinor, narrow(amount));
        if (amount != 0) {
            m_lines[line].sum += amount;
            m_lines[line].items.push_back(std::move(item));
        }
        return {};
    }

    Result<> listVouchers() {
        for (const auto& [number, rows] : m_account.listed) {
            m_lines[BalanceItem::Fees].sum -= rows.fee;
            m_vouchers.try_emplace(number);
        }
        for (const auto& [number, voucher] : m_vouchers) {
            const auto [first, cash] = voucher;
            const OpenItem item{.subject = first != nullptr ? first->subject : Subject(),
                                .since = first != nullptr ? first->posted : m_day,
                                .voucherNumber = number};
            if (const auto rows = m_account.listed.find(number); rows != m_account.listed.end()) {
                RD_CHECK(list(BalanceItem::Misentered, item, cash - rows->second.cash()));
            } else if (first != nullptr && first->delivered.value_or(m_day + 1) <= m_day) {
                m_delivered += cash;
            } else {
                RD_CHECK(list(BalanceItem::Vouchers, item, cash));
            }
        }
        return {};
    }

    Result<> listGaps() {
        using enum BalanceItem;
        for (const auto& [subject, gap] : m_gaps) {
            const WideSum amount = gap.amount();
            m_lines[Fees].sum += gap.sum.gross - amount;
            const BalanceItem usual = gap.out ? (amount < 0 ? PaidNotBooked : BookedNotPaid)
                                              : (amount > 0 ? ReceivedNotBooked : BookedNotReceived);
            RD_CHECK(list(gap.since == m_opening ? Opening : usual, {subject, gap.keyHash, gap.since}, amount));
        }
        return {};
    }

    const Account& m_account;
    Day m_day;
    std::optional<Day> m_opening;
    std::map<Subject, Gap> m_gaps;
    std::map<std::string, Voucher> m_vouchers;
    std::map<BalanceItem, Line> m_lines;
    WideSum m_delivered = 0;
};

void Balancer::add(const Movement& movement) {
    Account& account = m_accounts[movement.currency];
    account.book.add(movement.ledger);
    account.statement.add(movement.channel);
    if (movement.kind == Movement::Kind::Trade) {
        const auto gap = account.gaps
                             .try_emplace(movement.subject,
                                          Gap{{}, movement.keyHash, movement.day, movement.out, movement.feesCompare})
                             .first;
        gap->second.sum.add(movement.channel);
        gap->second.sum.add(movement.ledger, -1);
        if (gap->second.sum.gross == 0 && gap->second.amount() == 0) {
            account.gaps.erase(gap);
        }
    } else if (movement.kind == Movement::Kind::Voucher) {
        account.listed[movement.voucherNumber].add(movement.ledger);
    } else if (movement.kind == Movement::Kind::NoTrade) {
        // Each such row is of one source.
        const std::int64_t amount = movement.channel.gross - movement.ledger.gross;
        account.notTrades += amount;
        account.payouts.push_back({movement.subject, movement.keyHash, movement.day, amount});
    }
}

Result<std::vector<BalanceProof>> Balancer::proofsAt(Day day, std::span<const Effect> effects) const {
    std::map<Currency, std::vector<const Effect*>> byCurrency;
    for (const auto& [currency, account] : m_accounts) {
        byCurrency.try_emplace(currency);
    }
    for (const Effect& effect : effects) {
        if (effect.posted <= day) {
            byCurrency[effect.figure.gross.currency].push_back(&effect);
        }
    }
    const Account none;
    std::vector<BalanceProof> proofs;
    for (const auto& [currency, posted] : byCurrency) {
        Sheet sheet(m_accounts.contains(currency) ? m_accounts.at(currency) : none, day, m_opening);
        sheet.count(posted);
        RD_TRY(proofs.emplace_back(), sheet.finish(currency));
    }
    return proofs;
}

} // namespace recondesk::accounting
