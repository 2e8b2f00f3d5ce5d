#include "workflow/Opening.h"

#include "domain/Vectors.h"
#include "workflow/Names.h"
#include "workflow/Runner.h"

namespace recondesk::workflow {
namespace {

std::string textOf(Money money) {
    return money.text() + ' ' + std::string(money.currency.code());
}

Result<Money> amountOf(const std::string& text, Currency usual) {
    RD_TRY(const formats::Decimal number, formats::parseDecimal(formats::trimmed(text), formats::DecimalMark::Point));
    const auto currency = number.suits(usual) ? usual : Currency::fromCode(number.currencies);
    if (!currency) {
        return fail(ErrorCode::BadAmount, {text});
    }
    const auto [size, exact] = number.inMinorUnits(currency->exponent());
    if (!exact) {
        return fail(ErrorCode::TooManyDecimals,
                    {text, std::string(currency->code()), std::to_string(currency->exponent())});
    }
    return narrow(number.negative ? -size : size).transform([&](std::int64_t minor) {
        return Money{minor, *currency};
    });
}

/// One side's balances, and what they are without the open items.
struct Side {
    MoneySums stated;
    MoneySums items;
    std::string text;

    Result<> read(std::span<const std::string> balances, Currency usual) {
        for (const std::string& balance : balances) {
            RD_TRY(const Money amount, amountOf(balance, usual));
            stated.add(amount);
            text += (text.empty() ? "" : ", ") + textOf(amount);
        }
        RD_TRY(const auto totals, stated.totals());
        return totals.size() == balances.size() && !totals.empty() ? Result<>() : fail(ErrorCode::BadAmount, {text});
    }
};

Result<OpeningBalances> balancesOf(const OpeningRequest& request, const Feed& feed, std::span<const Record> items) {
    Side book;
    Side statement;
    RD_CHECK(book.read(request.book, feed.settings.currency));
    RD_CHECK(statement.read(request.statement, feed.settings.currency));
    MoneySums currencies = book.stated;
    currencies.add(statement.stated);
    for (const Record& item : items) {
        (item.source == Source::Ledger ? book : statement)
            .items.add(item.currency, item.moved() ? Figure::of(item).cashMinor() : 0);
        currencies.add(item.currency, 0);
    }
    OpeningBalances balances{.stated = {{"book", book.text}, {"statement", statement.text}}};
    RD_TRY(const auto all, currencies.totals());
    for (const Currency currency : eachOf(all, &Money::currency)) {
        RD_TRY(const std::int64_t gap, narrow(statement.stated.of(currency) - book.stated.of(currency)));
        RD_TRY(const std::int64_t explained, narrow(statement.items.of(currency) - book.items.of(currency)));
        if (gap != explained) {
            return fail(ErrorCode::OpeningUnexplained, {textOf({explained, currency}), textOf({gap, currency})});
        }
        RD_TRY(const std::int64_t base, narrow(book.stated.of(currency) - book.items.of(currency)));
        balances.bases.push_back({Movement::Kind::Base, feed.id, request.day, currency, {base}, {base}});
    }
    return balances;
}

Result<std::vector<Record>> recordsOf(const FileSet& files, const matching::RecordSet& set) {
    std::vector<std::uint64_t> positions;
    std::vector<const matching::PackedRecord*> listed;
    for (std::size_t partition = 0; partition < matching::RecordSet::partitionCount; ++partition) {
        set.list(partition, listed);
        append(positions,
               eachOf(listed, [](const matching::PackedRecord* record) -> std::uint64_t { return record->position; }));
    }
    std::ranges::sort(positions);
    return files.fetch(positions, {}, FileSet::Lines::Skip, 1);
}

/// Gives the day of any earlier opening.
Result<std::optional<Day>> checkDay(Session& session, const Settings& settings, const OpeningRequest& request,
                                    std::span<const store::RunHead> runs) {
    const bool entered = !runs.empty() && runs.front().kind == RunKind::Opening;
    if (const auto days = runs.subspan(entered ? 1 : 0); !days.empty() && days.front().day <= request.day) {
        return fail(ErrorCode::OpeningTooLate, {days.front().day.text()});
    }
    const Day earliest = runs.empty() ? request.day + 1 : std::min(request.day + 1, runs.front().day);
    if (earliest <= settings.lockedThrough) {
        return fail(ErrorCode::PeriodLocked, {earliest.text(), settings.lockedThrough.text()});
    }
    RD_TRY(const Calendar calendar, settings.feed(request.feedId)->settings.calendar());
    if (request.day > calendar.dayOf(session.now())) {
        return fail(ErrorCode::DayToCome, {request.day.text()});
    }
    return entered ? std::optional(runs.front().day) : std::nullopt;
}

} // namespace

Result<Run> enterOpening(Session& session, const OpeningRequest& request, Progress& progress) {
    RD_TRY(const Settings settings, store::loadSettings(session.database()));
    const Feed* feed = settings.feed(request.feedId);
    if (feed == nullptr) {
        return fail(ErrorCode::NotFound);
    }
    RD_TRY(const auto runs, store::currentRuns(session.database(), feed->id));
    const bool live = !runs.empty() && runs.back().kind != RunKind::Opening;
    RD_CHECK(session.require(live ? Role::Supervisor : Role::Operator));
    RD_TRY(const std::string reason, cleanNote(request.reason));
    RD_CHECK(live && reason.empty() ? fail(ErrorCode::NoteNeeded) : Result<>());
    RD_TRY(const std::optional<Day> earlier, checkDay(session, settings, request, runs));

    RD_TRY(const formats::ReadSettings read, readSettingsFor(feed->settings));
    FileSet files;
    for (const Source source : {Source::Ledger, Source::Channel}) {
        RD_CHECK(files.add(source, request.paths[source], forSource(read, source, feed->settings.statuses)));
    }
    RD_TRY(matching::RecordSet records, files.scan({}, progress));
    RD_TRY(const auto items, recordsOf(files, records));
    RD_TRY(OpeningBalances balances, balancesOf(request, *feed, items));

    std::vector<RunOutcome> outcomes;
    const auto run = [&](const FileSet& set, Day day, matching::RecordSet rows, OpeningBalances opening) {
        const DaySlice slice{
            .day = day, .span = TimeSpan::always(), .records = std::move(rows), .opening = std::move(opening)};
        return Runner(session, settings, feed->id, set, 1, progress,
                      live ? std::optional(Waiver{reason}) : std::nullopt)
            .run({&slice, 1}, outcomes);
    };
    RD_CHECK(earlier && earlier != request.day ? run({}, *earlier, matching::RecordSet(1), {}) : Result<>());
    RD_CHECK(run(files, request.day, std::move(records), std::move(balances)));
    return std::move(outcomes.back().run);
}

} // namespace recondesk::workflow
