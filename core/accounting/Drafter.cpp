#include "accounting/Drafter.h"

#include "domain/Vectors.h"

#include <set>

namespace recondesk::accounting {
namespace {

std::string cited(const Subject& subject) {
    return subject.tradeNo.empty()
               ? "无订单号"
               : "订单" + subject.tradeNo + (subject.refundNo.empty() ? "" : " 退款" + subject.refundNo);
}

std::string cited(const char* what, const Matter& matter, const Booking& booking) {
    return what + (' ' + booking.day.text()) + (booking.voucherNo.empty() ? "" : " 凭证" + booking.voucherNo) + ' ' +
           cited(matter.subject);
}

std::vector<Figure> figuresOf(const std::vector<Booking>& bookings) {
    std::vector<Figure> figures(bookings.size());
    std::ranges::transform(bookings, figures.begin(), &Booking::figure);
    return figures;
}

bool isCash(const Settings& settings, const std::string& code) {
    return std::ranges::any_of(settings.feeds,
                               [&](const Feed& feed) { return feed.posting[AccountRole::Cash] == code; });
}

} // namespace

Drafter::Legs Drafter::legsOf(const Feed& feed, const Figure& figure, Leg counter) {
    counter.minor = -WideSum{figure.gross.minor};
    return {{feed.posting[AccountRole::Cash], figure.cashMinor()},
            {feed.posting[AccountRole::Fees], figure.feeMinor.value_or(0)},
            std::move(counter)};
}

Drafter::Legs Drafter::saleLegs(const Feed& feed, const Figure& figure) const {
    const Feed& booked = figure.bookedTo != 0 ? *m_settings.feed(figure.bookedTo) : feed;
    return legsOf(booked, figure, {booked.posting[figure.gross.minor < 0 ? AccountRole::Refunds : AccountRole::Sales]});
}

Drafter::Leg Drafter::suspenseLeg(const Feed& feed, WideSum minor) {
    return {feed.posting[minor < 0 ? AccountRole::SuspenseIn : AccountRole::SuspenseOut], minor};
}

Correction& Drafter::beginPart(const Matter& matter, Day bookedOn, std::vector<Figure> effects) {
    return m_draft.corrections.emplace_back(Correction{.feedId = matter.feed->id,
                                                       .subject = matter.subject,
                                                       .keyHash = matter.keyHash,
                                                       .effects = std::move(effects),
                                                       .standing = true,
                                                       .bookedOn = bookedOn});
}

Correction& Drafter::beginReversal(const Matter& matter, const Booking& booking) {
    Correction& part = beginPart(matter, booking.day, {booking.figure.negated()});
    part.original = booking.figure;
    part.alikeBefore = static_cast<int>(std::ranges::count(matter.ledger, booking.figure, &Booking::figure));
    part.allBefore = static_cast<int>(matter.ledger.size());
    part.originalKey = booking.identity;
    return part;
}

Result<> Drafter::setAccount(VoucherLine& line, const std::string& code) const {
    const auto account = m_settings.chart.find(code);
    if (account == m_settings.chart.end()) {
        return fail(ErrorCode::UnknownAccount, {code});
    }
    line.account = code;
    line.accountName = account->second.name;
    line.suspense = account->second.suspense || line.settles != 0;
    return {};
}

/// A red entry takes the legs as they were booked, and negates each on its own side.
Result<> Drafter::add(Colour colour, Purpose purpose, std::string summary, Currency currency, Legs legs) {
    std::erase_if(legs, [](const Leg& leg) { return leg.minor == 0; });
    std::ranges::stable_partition(legs, [](const Leg& leg) { return leg.minor > 0; });
    JournalEntry entry{Colour::Blue, purpose, std::move(summary), currency};
    entry.part = static_cast<int>(m_draft.corrections.size()) - 1;
    for (const Leg& leg : legs) {
        VoucherLine& line = entry.lines.emplace_back(
            VoucherLine{.editable = leg.settles == 0 && !isCash(m_settings, leg.account), .settles = leg.settles});
        RD_CHECK(setAccount(line, leg.account));
        RD_TRY((leg.minor > 0 ? line.debitMinor : line.creditMinor), narrow(leg.minor > 0 ? leg.minor : -leg.minor));
    }
    if (!legs.empty()) {
        m_draft.entries.push_back(colour == Colour::Red ? opposite(std::move(entry)) : std::move(entry));
    }
    return {};
}

Result<> Drafter::reverse(const Matter& matter, const Booking& booking) {
    beginReversal(matter, booking);
    return add(Colour::Red, Purpose::Reversal, cited("冲销", matter, booking), booking.figure.gross.currency,
               saleLegs(*matter.feed, booking.figure));
}

Result<> Drafter::suspend(const Matter& matter, const Booking& booking, const char* what, std::optional<Leg> counter) {
    const Figure figure = matter.asBooked(booking.figure);
    beginPart(matter, booking.day, {figure});
    return add(Colour::Blue, Purpose::Suspense, cited(what, matter, booking), figure.gross.currency,
               legsOf(*matter.feed, figure,
                      std::move(counter).value_or(suspenseLeg(*matter.feed, -WideSum{figure.gross.minor}))));
}

/// Red where every account had too much, and blue otherwise.
Result<> Drafter::addDifference(const Matter& matter, const Legs& original, Legs right) {
    for (const Leg& was : original) {
        const auto same = std::ranges::find(right, was.account, &Leg::account);
        (same != right.end() ? *same : right.emplace_back(Leg{was.account})).minor -= was.minor;
    }
    const bool tooMuch = std::ranges::all_of(right, [&](const Leg& net) {
        const auto was = std::ranges::find(original, net.account, &Leg::account);
        return net.minor == 0 || (was != original.end() && was->minor != 0 && (was->minor < 0) != (net.minor < 0));
    });
    for (Leg& net : right) {
        net.minor = tooMuch ? -net.minor : net.minor;
    }
    const Booking& booking = matter.ledger.front();
    return add(tooMuch ? Colour::Red : Colour::Blue, Purpose::Difference,
               cited(tooMuch ? "冲销多记" : "补记差额", matter, booking), booking.figure.gross.currency,
               std::move(right));
}

Result<> Drafter::rebook(const Matter& matter) {
    const Feed& feed = *matter.feed;
    const Booking& booking = matter.ledger.front();
    const Money booked = booking.figure.gross;
    Figure right = matter.asBooked(matter.channel.front().figure);
    const bool sameCurrency = right.gross.currency == booked.currency;
    if (!right.feeMinor && sameCurrency) {
        right.feeMinor = booking.figure.feeMinor;
    }
    Correction& part = beginReversal(matter, booking);
    part.effects.push_back(right);
    part.replacement = right;

    const Legs original = saleLegs(feed, booking.figure);
    Legs rebooked = saleLegs(feed, right);
    Legs inLedgersCurrency;
    if (matter.ordered == booked && right.gross != booked) {
        // The orders side with the ledger, so the sale stands and the gap waits in suspense.
        const WideSum gap = WideSum{right.gross.minor} - (sameCurrency ? booked.minor : 0);
        rebooked.back() = suspenseLeg(feed, -gap);
        (sameCurrency ? rebooked : inLedgersCurrency).push_back(original.back());
        inLedgersCurrency.push_back(suspenseLeg(feed, sameCurrency ? 0 : booked.minor));
    }
    m_canNet = m_canNet || sameCurrency;
    if (sameCurrency && m_draft.options.differenceOnly) {
        return addDifference(matter, original, std::move(rebooked));
    }
    const std::string summary = cited("更正", matter, booking);
    RD_CHECK(add(Colour::Red, Purpose::Reversal, cited("冲销", matter, booking), booked.currency, original));
    RD_CHECK(add(Colour::Blue, Purpose::Rebooking, summary, right.gross.currency, std::move(rebooked)));
    return add(Colour::Blue, Purpose::Rebooking, summary, booked.currency, std::move(inLedgersCurrency));
}

Result<> Drafter::checkClosed(const Matter& matter, std::size_t firstPart) const {
    std::vector<Figure> effects = matter.misentered;
    for (const Correction& part : std::span(m_draft.corrections).subspan(firstPart)) {
        if (part.feedId == matter.feed->id && part.subject == matter.subject) {
            append(effects, part.effects);
        }
    }
    RD_TRY(const auto left, remainderOf(figuresOf(matter.ledger), figuresOf(matter.channel), effects));
    return left.empty() ? Result<>() : fail(ErrorCode::VoucherBroken, {cited(matter.subject)});
}

Result<> Drafter::correct(const Matter& matter, bool park) {
    const Feed& feed = *matter.feed;
    const std::size_t firstPart = m_draft.corrections.size();
    const bool paired = !matter.ledger.empty() && !matter.channel.empty();
    if (!matter.leadsAgree()) {
        RD_CHECK(rebook(matter));
    }
    for (const Booking& booking : std::span(matter.ledger).subspan(paired ? 1 : 0)) {
        if (!park || &booking != matter.ledger.data()) {
            RD_CHECK(reverse(matter, booking));
            continue;
        }
        beginPart(matter, booking.day, {booking.figure.negated()}).originalKey = booking.identity;
        const WideSum cash = booking.figure.cashMinor();
        RD_CHECK(add(
            Colour::Blue, Purpose::Parking, cited("转在途", matter, booking), booking.figure.gross.currency,
            {{feed.posting[AccountRole::InTransit], cash}, {saleLegs(feed, booking.figure).front().account, -cash}}));
    }
    for (const Booking& booking : std::span(matter.channel).subspan(paired ? 1 : 0)) {
        RD_CHECK(suspend(matter, booking, booking.figure.gross.minor < 0 ? "短款挂账" : "长款挂账"));
    }
    for (const Figure& excess : matter.misentered) {
        beginPart(matter, {}, {excess.negated()});
        RD_CHECK(add(Colour::Blue, Purpose::Suspense, "调整凭证录入差额 " + cited(matter.subject),
                     excess.gross.currency, legsOf(feed, excess.negated(), suspenseLeg(feed, excess.gross.minor))));
    }
    return checkClosed(matter, firstPart);
}

Result<> Drafter::transfer(const Matter& booked, const Matter& paid) {
    const Booking& booking = booked.ledger.front();
    RD_CHECK(reverse(booked, booking));
    const Figure figure = paid.asBooked(paid.channel.front().figure);
    beginPart(paid, booking.day, {figure}).replacement = figure;
    Legs legs = saleLegs(*paid.feed, figure);
    legs.back() = saleLegs(*booked.feed, booking.figure).back();
    RD_CHECK(add(Colour::Blue, Purpose::Rebooking, cited("更正渠道", booked, booking), figure.gross.currency, legs));
    return checkClosed(booked, 0).and_then([&] { return checkClosed(paid, 0); });
}

Result<> Drafter::offset(const Matter& first, const Matter& second, Source source) {
    for (const Matter* matter : {&first, &second}) {
        const Booking& extra = *matter->onlyExtra(source);
        RD_CHECK(source == Source::Ledger
                     ? reverse(*matter, extra)
                     : suspend(*matter, extra, "对冲", Leg{matter->feed->posting[AccountRole::SuspenseIn]}));
        RD_CHECK(checkClosed(*matter, 0));
    }
    return {};
}

Result<> Drafter::offset(const Matter& matter, const SuspenseItem& item) {
    RD_CHECK(suspend(matter, *matter.onlyExtra(Source::Channel), "对冲", Leg{item.account, 0, item.id}));
    m_draft.corrections.push_back({item.feedId, item.subject, item.keyHash});
    return checkClosed(matter, 0);
}

void Drafter::cancel(const Proposal& voucher) {
    m_draft.cancels.push_back(voucher.id);
    std::map<int, int> newParts;
    std::int64_t itemId = voucher.id * SuspenseItem::linesPerVoucher;
    for (JournalEntry entry : voucher.draft.entries) {
        for (VoucherLine& line : entry.lines) {
            ++itemId;
            line.editable = false;
            line.settles = line.suspense ? itemId : 0;
        }
        const Correction& part = voucher.draft.corrections.at(entry.part);
        if (!isCancellable(voucher, entry)) {
            continue;
        }
        if (newParts.try_emplace(entry.part, m_draft.corrections.size()).second) {
            Correction& undoing = m_draft.corrections.emplace_back(Correction{part.feedId, part.subject, part.keyHash});
            undoing.bookedOn = voucher.date;
            std::ranges::transform(part.effects, std::back_inserter(undoing.effects), &Figure::negated);
        }
        entry.part = newParts.at(entry.part);
        entry.purpose = Purpose::Cancellation;
        entry.summary = "撤销 " + voucher.date.text() + " 凭证" + voucher.number + ' ' + cited(part.subject);
        m_draft.entries.push_back(opposite(std::move(entry)));
    }
    // The draft rests on the voucher's other trades too: naming them lets a change in any of them void it.
    for (const Correction& part : voucher.draft.corrections) {
        if (std::ranges::none_of(m_draft.corrections, [&](const Correction& named) {
                return named.feedId == part.feedId && named.subject == part.subject;
            })) {
            m_draft.corrections.push_back({part.feedId, part.subject, part.keyHash});
        }
    }
}

Result<> Drafter::clear(std::span<const SuspenseItem> items, std::span<const Proposal> vouchers,
                        const std::string& account) {
    if (isCash(m_settings, account)) {
        return fail(ErrorCode::AccountFixed, {account});
    }
    MoneySums sums;
    for (const SuspenseItem& item : items) {
        sums.add(item.amount);
    }
    std::map<Currency, Legs> offsets;
    for (const SuspenseItem& item : items) {
        const Feed& feed = *m_settings.feed(item.feedId);
        const Currency currency = item.amount.currency;
        const Leg out{item.account, -WideSum{item.amount.minor}, item.id};
        m_draft.corrections.push_back({item.feedId, item.subject, item.keyHash});
        if (account.empty() && sums.of(currency) == 0) {
            offsets[currency].push_back(out);
            continue;
        }
        const Proposal& voucher = *std::ranges::find(vouchers, item.voucherId(), &Proposal::id);
        const std::string source = ' ' + voucher.date.text() + " 凭证" + voucher.number + ' ' + cited(item.subject);
        const JournalEntry& entry = *entryOfLine(voucher.draft.entries, item.id % SuspenseItem::linesPerVoucher);
        if (account.empty() && entry.purpose == Purpose::Parking) {
            // The original entry, with the account that it was parked on in the place of cash.
            const Correction& parked = voucher.draft.corrections.at(entry.part);
            m_draft.corrections.back().bookedOn = parked.bookedOn;
            Legs legs = saleLegs(feed, parked.effects.at(0).negated());
            legs.front() = {item.account, item.amount.minor, item.id};
            RD_CHECK(add(Colour::Red, Purpose::Clearing, "冲销在途" + source, currency, std::move(legs)));
            continue;
        }
        const std::string& usual = feed.posting[item.amount.minor < 0 ? AccountRole::Gain : AccountRole::Loss];
        RD_CHECK(add(Colour::Blue, Purpose::Clearing, "核销挂账" + source, currency,
                     {out, {account.empty() ? usual : account, item.amount.minor}}));
    }
    for (auto& [currency, legs] : offsets) {
        RD_CHECK(add(Colour::Blue, Purpose::Clearing, "挂账对冲 " + cited(items.front().subject), currency, legs));
    }
    return {};
}

/// A closed year's profit is not touched again: what would change it goes to the prior-year account.
Result<> Drafter::closeYear() {
    using enum AccountRole;
    std::set<std::string_view> profitAndLoss;
    for (const Feed& feed : m_settings.feeds) {
        for (const AccountRole role : {Sales, Refunds, Fees, Gain, Loss}) {
            profitAndLoss.insert(feed.posting[role]);
        }
    }
    const Day firstOpen = (m_settings.lockedThrough + 1).firstOfYear();
    for (JournalEntry& entry : m_draft.entries) {
        const Correction& part = m_draft.corrections.at(entry.part);
        for (VoucherLine& line : entry.lines) {
            if (part.bookedOn != Day() && part.bookedOn < firstOpen && !line.suspense &&
                profitAndLoss.contains(line.account)) {
                RD_CHECK(setAccount(line, m_settings.feed(part.feedId)->posting[PriorYear]));
            }
        }
    }
    return {};
}

Result<> Drafter::finish() {
    RD_CHECK(closeYear());
    std::vector<VoucherLine*> lines;
    for (JournalEntry& entry : m_draft.entries) {
        for (VoucherLine& line : entry.lines) {
            lines.push_back(&line);
        }
    }
    if (std::ssize(lines) >= SuspenseItem::linesPerVoucher) {
        return fail(ErrorCode::TooManyRecords);
    }
    for (const auto& [number, code] : m_draft.options.accounts) {
        if (number < 1 || number > std::ssize(lines)) {
            return fail(ErrorCode::NoSuchLine, {std::to_string(number)});
        }
        VoucherLine& line = *lines[number - 1];
        if (code != line.account && (!line.editable || isCash(m_settings, code))) {
            return fail(ErrorCode::AccountFixed, {line.editable ? code : line.account});
        }
        RD_CHECK(code == line.account ? Result<>() : setAccount(line, code));
    }
    return checkBalanced(m_draft.entries);
}

bool isCancellable(const Proposal& voucher, const JournalEntry& entry) {
    return entry.purpose != Purpose::Cancellation &&
           voucher.draft.corrections.at(entry.part).sight != LedgerSight::InPlace;
}

Result<int> approvalsNeeded(const Draft& draft, const Policy& policy) {
    if (policy.twoApproversAbove.empty()) {
        return 1;
    }
    if (std::ranges::any_of(draft.changes, [](const auto& each) { return each.field.starts_with("two_approvers."); })) {
        return 2;
    }
    std::vector<Money> amounts = draft.stakes;
    for (const Colour colour : {Colour::Red, Colour::Blue}) {
        Entries entries = draft.entries;
        std::erase_if(entries, [&](const JournalEntry& entry) { return entry.colour != colour; });
        RD_TRY(const std::vector<Money> totals, columnTotals(entries));
        append(amounts, totals);
    }
    const bool above = std::ranges::any_of(amounts, [&](Money amount) {
        const auto limit = std::ranges::find(policy.twoApproversAbove, amount.currency, &Money::currency);
        return std::abs(amount.minor) > (limit != policy.twoApproversAbove.end() ? limit->minor : 0);
    });
    return above ? 2 : 1;
}

} // namespace recondesk::accounting
