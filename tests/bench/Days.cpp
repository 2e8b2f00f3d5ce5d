// Times what must not slow down as a workspace fills with days.
#include "Generator.h"
#include "reporting/ErrorText.h"
#include "workflow/Books.h"
#include "workflow/Browse.h"
#include "workflow/Handlers.h"
#include "workflow/Overview.h"
#include "workflow/Reconcile.h"
#include "workflow/Setup.h"

#include <QCoreApplication>
#include <QStorageInfo>
#include <QTemporaryDir>

#include <chrono>
#include <cstdio>
#include <ctime>
#include <numeric>
#include <utility>

using namespace recondesk;
using namespace recondesk::workflow;
namespace fs = std::filesystem;

namespace {

constexpr std::size_t faultEvery = 1000;
/// One run in 16 also builds a filter of keys, so that many runs hold all that a run can cost.
constexpr int rounds = 16;

template <typename T>
T must(Result<T> result) {
    if (!result) {
        throw std::runtime_error(reporting::describe(result.error()).toStdString());
    }
    return std::move(*result);
}

void need(bool condition, const std::string& otherwise) {
    if (!condition) {
        throw std::runtime_error(otherwise);
    }
}

/// In milliseconds.
struct Times {
    std::vector<double> wall;
    std::vector<double> cpu;

    void take(const std::function<void()>& work) {
        const auto start = std::chrono::steady_clock::now();
        const std::clock_t used = std::clock();
        work();
        cpu.push_back(1000.0 * static_cast<double>(std::clock() - used) / CLOCKS_PER_SEC);
        wall.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
};

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

double mean(const std::vector<double>& values) {
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

void print(const std::string& name, const Times& times) {
    std::printf("%-32s %9.1f %9.1f %9.1f %11.1f %9.1f\n", name.c_str(), median(times.wall), mean(times.wall),
                std::ranges::max(times.wall), median(times.cpu), mean(times.cpu));
}

/// A workspace with one feed. Each piece of work gets a new connection, and so an empty cache.
class Books {
public:
    Books(const fs::path& file, const Clock& clock) {
        Session session = must(Session::create(file.string(), "bench", "bench-password", clock));
        m_feedId = must(addFeed(session, "bench", {})).id;
        m_pass = session.pass();
    }

    void time(Times& times, const std::function<void(Session&)>& work) const {
        times.take([&] {
            Session session = must(Session::resume(m_pass));
            work(session);
        });
    }

    /// As the command `run` does it, from the files that are in the folder.
    void run(Times& times, const fs::path& folder, int day) const {
        RunRequest request{.feedId = m_feedId, .from = bench::dayNumbered(day), .to = bench::dayNumbered(day)};
        for (const Source source : allSources) {
            request.paths[source] = {(folder / (std::string(codeOf(source)) + ".csv")).string()};
        }
        time(times, [&](Session& session) {
            Progress progress;
            need(must(reconcile(session, request, progress)).at(0).run.kind == RunKind::Reconciled, "A run was held.");
            must(runHandlers(session));
        });
    }

private:
    Pass m_pass;
    std::int64_t m_feedId = 0;
};

void loadOverview(Session& session) {
    must(loadSettings(session));
    must(listRuns(session));
    must(workload(session));
    must(overview(session));
    must(diffIds(session, {.onlyEscalated = true}));
    must(ageing(must(suspenseItems(session, {})), session.now()));
}

void measureReading(const Books& books, int days, std::size_t trades) {
    Times times;
    for (int round = 0; round < rounds; ++round) {
        books.time(times, loadOverview);
    }
    print("load the Overview", times);
    for (const auto& [name, day] : {std::pair{"of the first day", 0},
                                    {"of the middle day", days / 2},
                                    {"of the last day", days - 1},
                                    {"that is unknown", days}}) {
        times = {};
        for (int round = 0; round < rounds; ++round) {
            const std::string order = bench::tradeNumbered(day * trades + round * trades / rounds);
            books.time(times, [&, known = day < days](Session& session) {
                need(must(findOrder(session, order)).size() == (known ? 1 : 0), "find was wrong about " + order);
            });
        }
        print("find an order " + std::string(name), times);
    }
}

void measure(int days, std::size_t trades) {
    need(days > 0 && trades > 0, "Give at least one day and one trade.");
    const QTemporaryDir temporary;
    const fs::path folder = temporary.path().toStdString();
    // A stored trade takes about 110 bytes, and the files of the day in hand 300.
    const std::size_t room = trades * (130 * (days + rounds + 2) + 300);
    need(std::cmp_greater(QStorageInfo(temporary.path()).bytesAvailable(), room),
         "This needs " + std::to_string(room >> 20) + " MiB free in " + folder.string() +
             ". TMPDIR chooses the place.");

    int day = 0;
    const Clock clock = [&day] { return (bench::dayNumbered(day).number + 1) * secondsPerDay; };
    const Books full(folder / "full.recondesk", clock);
    Times filling;
    for (; day < days - 1; ++day) {
        bench::generateDay(folder, trades, faultEvery, day, bench::Bills::Without);
        full.run(filling, folder, day);
        std::fprintf(stderr, "\rStored %d of %d days", day + 1, days);
    }
    // The same files go to an empty workspace and to the full one, taking turns to be first.
    Times first;
    Times last;
    for (int round = 0; round < rounds; ++round, ++day) {
        bench::generateDay(folder, trades, faultEvery, day, bench::Bills::Without);
        const Books empty(folder / "empty.recondesk", clock);
        for (const bool inFull : {round % 2 == 0, round % 2 != 0}) {
            (inFull ? full : empty).run(inFull ? last : first, folder, day);
        }
        fs::remove(folder / "empty.recondesk");
        if (round == 0) {
            std::fputc('\n', stderr);
            std::printf("%d days of %zu trades, in %ju MiB\n%-32s %9s %9s %9s %11s %9s\n", days, trades,
                        fs::file_size(folder / "full.recondesk") >> 20, "in ms", "median", "mean", "worst",
                        "CPU median", "CPU mean");
            measureReading(full, days, trades);
        }
    }
    print("run day 1", first);
    print("run days " + std::to_string(days) + " to " + std::to_string(day), last);
    std::printf("%-32s %9.2f %9.2f %9s %11.2f %9.2f\n", "times day 1", median(last.wall) / median(first.wall),
                mean(last.wall) / mean(first.wall), "", median(last.cpu) / median(first.cpu),
                mean(last.cpu) / mean(first.cpu));
}

} // namespace

/// Takes the count of days, and then the trades of each.
int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    try {
        measure(argc > 1 ? std::stoi(argv[1]) : 90, argc > 2 ? std::stoul(argv[2]) : 420'000);
        return 0;
    } catch (const std::exception& fault) {
        std::fprintf(stderr, "%s\n", fault.what());
        return 1;
    }
}
