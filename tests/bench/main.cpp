// Races recondesk-cli against DuckDB, whole process against whole process, taking turns on the same files.
#include "Generator.h"
#include "Process.h"

#include <algorithm>
#include <cstdio>
#include <set>
#include <sstream>

namespace fs = std::filesystem;
using namespace recondesk::bench;

namespace {

struct Contender {
    std::string name;
    std::vector<std::string> command;
    std::function<void()> prepare;
    std::vector<Measurement> runs;

    Measurement median() {
        std::ranges::sort(runs, {}, &Measurement::seconds);
        return runs[runs.size() / 2];
    }
};

/// The trade numbers that a program's output names.
std::set<std::string> tradesIn(const std::string& output) {
    std::set<std::string> trades;
    std::istringstream lines(output);
    for (std::string line; std::getline(lines, line);) {
        if (const std::size_t start = line.find("T2026"); start != std::string::npos) {
            trades.insert(line.substr(start, line.find_first_of("\",", start) - start));
        }
    }
    return trades;
}

void race(const std::string& cli, const std::string& duckdb, std::size_t trades, std::size_t faultEvery) {
    inChildProcess([&] { generateDay(".", trades, faultEvery); });
    const auto ours = [&](std::vector<std::string> words, const char* channel) {
        words.insert(words.begin(), {cli, "--json"});
        words.insert(words.end(), {"--ledger", "ledger.csv", "--channel", channel, "--upstream", "upstream.csv"});
        return words;
    };
    setenv("RECONDESK_WORKSPACE", "bench.recondesk", 1);
    setenv("RECONDESK_USER", "bench", 1);
    setenv("RECONDESK_PASSWORD", "bench-password", 1);
    setenv("RECONDESK_LOG_DIR", ".", 1);
    const auto newWorkspace = [&] {
        fs::remove("bench.recondesk");
        measure({cli, "init"});
        measure({cli, "feed", "add", "bench"});
        measure({cli, "settings", "set", "feed.1.guard.too_many_diffs=no"});
    };
    std::vector<Contender> contenders{
        {"DuckDB", {duckdb, "-f", BENCH_QUERY}},
        {"match", ours({"match"}, "channel.csv")},
        {"match, WeChat Pay bill", ours({"match"}, "wechat.csv")},
        {"match, GBK Alipay bill", ours({"match"}, "alipay.csv")},
        {"run: sign in, match, store", ours({"run", "--feed", "bench", "--date", "2026-09-14"}, "channel.csv"),
         newWorkspace},
    };
    constexpr int rounds = 9;
    for (int round = 0; round < rounds; ++round) {
        for (Contender& contender : contenders) {
            if (contender.prepare) {
                contender.prepare();
            }
            contender.runs.push_back(measure(contender.command));
        }
    }

    const Measurement peer = contenders.front().median();
    const std::set<std::string> found = tradesIn(peer.output);
    const auto megabytes = [](const char* file) { return static_cast<double>(fs::file_size(file)) / 1e6; };
    std::printf("%zu trades, %zu with a fault; plain files %.0f MB, WeChat Pay bill %.0f MB, Alipay bill %.0f MB\n",
                trades, found.size(), megabytes("ledger.csv") + megabytes("channel.csv") + megabytes("upstream.csv"),
                megabytes("wechat.csv"), megabytes("alipay.csv"));
    std::printf("%-28s %8s %9s %14s   (median of %d)\n", "", "seconds", "peak MiB", "times DuckDB", rounds);
    for (Contender& contender : contenders) {
        const Measurement result = contender.median();
        std::printf("%-28s %8.3f %9.0f %14.2f\n", contender.name.c_str(), result.seconds, result.peakMebibytes,
                    peer.seconds / result.seconds);
        if (found.size() != (trades + faultEvery - 1) / faultEvery ||
            (!contender.prepare && tradesIn(result.output) != found)) {
            throw std::runtime_error(contender.name + " did not find exactly the planted faults.");
        }
    }
}

} // namespace

int main(int argc, char* argv[]) {
    if (argc < 3) {
        std::fputs("Usage: recondesk-bench RECONDESK_CLI DUCKDB [TRADES [ONE_FAULT_IN]]\n", stderr);
        return 2;
    }
    std::error_code ignored;
    std::string folder = fs::temp_directory_path(ignored) / "recondesk-bench-XXXXXX";
    if (mkdtemp(folder.data()) == nullptr) {
        return 2;
    }
    int status = 0;
    try {
        const std::string cli = fs::absolute(argv[1]);
        const std::string duckdb = fs::absolute(argv[2]);
        fs::current_path(folder);
        race(cli, duckdb, argc > 3 ? std::stoul(argv[3]) : 420'000,
             argc > 4 ? std::max(1UL, std::stoul(argv[4])) : 1000);
    } catch (const std::exception& fault) {
        std::fprintf(stderr, "%s\n", fault.what());
        status = 1;
    }
    fs::remove_all(folder, ignored);
    return status;
}
