// Times what people do to tickets, in a workspace that real runs have filled with diffs.
#include "domain/Vectors.h"
#include "reporting/ErrorText.h"
#include "workflow/Alerts.h"
#include "workflow/Backlog.h"
#include "workflow/Books.h"
#include "workflow/Browse.h"
#include "workflow/Deciding.h"
#include "workflow/Outbox.h"
#include "workflow/Overview.h"
#include "workflow/Proposing.h"
#include "workflow/Reconcile.h"
#include "workflow/Setup.h"
#include "workflow/Trail.h"
#include "workflow/Users.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <chrono>
#include <cstdio>
#include <fstream>
#include <random>

using namespace recondesk;
using namespace recondesk::workflow;

namespace {

using Ids = std::vector<std::int64_t>;
constexpr auto password = "bench-password";

template <typename T>
T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error(reporting::describe(result.error()).toStdString());
    }
    return std::move(*result);
}

/// Fails if any item was refused. Gives the proposals that were made.
Ids allDone(Result<Outcomes> result) {
    return eachOf(must(std::move(result)), [](const Outcome& outcome) { return must(only(Outcomes{outcome})); });
}

/// Every trade gets one diff: a wrong amount, or a record missing from either side.
RunOutcome runDay(Session& session, const Feed& feed, Day day, std::int64_t trades, const QTemporaryDir& folder) {
    RunRequest request{.feedId = feed.id, .from = day, .to = day};
    for (const Source source : {Source::Ledger, Source::Channel}) {
        const bool ledger = source == Source::Ledger;
        std::ofstream file(
            request.paths[source].emplace_back(folder.filePath(ledger ? "l.csv" : "c.csv").toStdString()));
        file << "trade_no,amount,fee,time\n";
        for (std::int64_t trade = 0; trade < trades; ++trade) {
            if (trade % 4 != (ledger ? 0 : 1)) {
                file << 'T' << day.number << 10'000'000 + trade << ',' << 10 + trade % 900 << (ledger ? ".00" : ".20")
                     << ",0.06," << day.text() << " 10:00:00\n";
            }
        }
    }
    Progress progress;
    return must(reconcile(session, request, progress)).front();
}

class Timings {
public:
    template <typename Work>
    auto time(const std::string& name, Work work) {
        const auto start = std::chrono::steady_clock::now();
        auto result = work();
        const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
        const auto known = std::ranges::find(m_rows, name, &Row::first);
        (known != m_rows.end() ? *known : m_rows.emplace_back(name, Row::second_type()))
            .second.push_back(taken.count());
        return result;
    }

    void print(const std::string& title) {
        std::printf("\n%-34s %10s %10s %6s\n", title.c_str(), "median ms", "worst ms", "times");
        for (auto& [name, taken] : m_rows) {
            std::ranges::sort(taken);
            std::printf("%-34s %10.1f %10.1f %6zu\n", name.c_str(), taken[taken.size() / 2], taken.back(),
                        taken.size());
        }
        m_rows.clear();
    }

private:
    using Row = std::pair<std::string, std::vector<double>>;
    std::vector<Row> m_rows;
};

/// Takes diffs through every step of their life. Gives their vouchers.
Ids work(Session& clerk, Session& boss, const Ids& ids, Timings& timings) {
    const auto diffs = eachOf(ids, [](std::int64_t id) { return Target{id}; });
    const Request why{"Checked against the channel's back office"};
    const auto step = [&](const char* name, auto action) { return allDone(timings.time(name, action)); };
    const auto proposing = [&] { return propose(clerk, diffs, {}, "other", why); };
    step("assign", [&] { return assign(boss, diffs, clerk.user().id); });
    step("hand back", [&] { return handBack(clerk, diffs); });
    step("claim", [&] { return claim(clerk, diffs); });
    step("set priority", [&] { return prioritise(clerk, diffs, Priority::High); });
    step("add a note", [&] { return addNote(clerk, diffs, why); });
    const Ids closures = step("propose to close", [&] { return closeDiffs(clerk, diffs, "other", why); });
    step("withdraw", [&] { return withdraw(clerk, closures); });
    const Ids first = step("propose a voucher", proposing);
    step("reject", [&] { return reject(boss, first, why); });
    const Ids amended = step("amend", proposing);
    step("approve and post", [&] { return approve(boss, amended); });
    return amended;
}

void measure(std::int64_t count, std::string location) {
    constexpr std::int64_t days = 90;
    const QTemporaryDir folder;
    location = location.empty() ? folder.filePath("bench.recondesk").toStdString() : location;
    Session clerk = must(Session::create(location, "clerk", password));
    must(addUser(clerk, "boss", password, {Role::Supervisor}));
    Session boss = must(Session::signIn(location, "boss", password));
    const Feed feed = must(addFeed(clerk, "bench", {.guardsOff = {Guard::TooManyDiffs}}));
    Timings timings;
    for (int day = 0; day < days; ++day) {
        timings.time("write and run a day", [&] {
            return runDay(clerk, feed, must(Day::parse("2026-06-01")) + day, (count + day) / days, folder);
        });
    }
    timings.print("Filling the workspace");
    Ids ids = must(diffIds(clerk, {}));
    std::printf("%zu diffs stored\n", ids.size());
    std::ranges::shuffle(ids, std::mt19937(std::random_device()()));
    const auto take = [&](std::size_t most) {
        Ids taken(ids.end() - static_cast<std::ptrdiff_t>(std::min(most, ids.size())), ids.end());
        ids.resize(ids.size() - taken.size());
        return taken;
    };

    for (int round = 0; round < 3; ++round) {
        work(clerk, boss, take(5000), timings);
        timings.time("hand the vouchers over", [&] {
            return must(handOver(clerk, OutboxPart::Vouchers, folder.filePath("out.csv").toStdString()));
        });
    }
    timings.print("5,000 diffs at once");
    for (int round = 0; round < 51 && !ids.empty(); ++round) {
        const Ids one = take(1);
        const DiffDetail detail = timings.time("open a diff", [&] { return must(diffDetail(clerk, one.front())); });
        timings.time("find its order", [&] { return must(findOrder(clerk, detail.diff.subject.tradeNo)); });
        timings.time("draft its fix", [&] { return must(draftFix(clerk, one.front())); });
        const std::int64_t voucher = work(clerk, boss, one, timings).front();
        const std::int64_t id = timings.time("propose a cancellation",
                                             [&] { return must(proposeCancellation(clerk, voucher, {"Wrong"})); });
        timings.time("approve it, reopening the diff", [&] { return allDone(approve(boss, {&id, 1})); });
        timings.time("list my tickets",
                     [&] { return must(diffIds(clerk, {.assigneeId = clerk.user().id}, {DiffOrder::By::Urgency})); });
        timings.time("count what waits", [&] { return must(workload(boss)); });
    }
    timings.print("One diff at a time");
    // A month on, every open ticket is late, which is the most that there can be to count.
    Session later = must(Session::signIn(location, "boss", password, [] { return systemTime() + 30 * secondsPerDay; }));
    for (int round = 0; round < 11; ++round) {
        for (const auto& [scope, feedId] : {std::pair{"", std::optional<std::int64_t>()}, {", one feed", feed.id}}) {
            timings.time(std::string("load the Overview") + scope,
                         [&, id = feedId] { return std::pair(must(overview(later, id)), must(backlog(later, id))); });
        }
        timings.time("list the alerts", [&] { return must(alerts(later)); });
        timings.time("list the runs", [&] { return must(listRuns(later)); });
    }
    Progress progress;
    if (timings.time("verify", [&] { return must(verify(boss, progress)); }).firstBreak) {
        throw std::runtime_error("verify found a break.");
    }
    timings.print("The whole workspace");
}

} // namespace

/// Takes the count of diffs, and then the URL of an empty database to use in place of a file.
int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    try {
        measure(argc > 1 ? std::stoll(argv[1]) : 1'000'000, argc > 2 ? argv[2] : "");
        return 0;
    } catch (const std::exception& fault) {
        std::fprintf(stderr, "%s\n", fault.what());
        return 1;
    }
}
