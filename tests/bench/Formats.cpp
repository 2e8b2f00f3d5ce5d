// Times reading each format, every file in a process of its own, and refusing files that are past the limits.
#include "Process.h"
#include "Statements.h"
#include "domain/Parallel.h"
#include "formats/Table.h"

#include <QTemporaryDir>
#include <zip.h>
#include <zlib.h>

#include <chrono>
#include <filesystem>
#include <fstream>
#include <print>
#include <sstream>

namespace fs = std::filesystem;
using namespace recondesk;
using namespace recondesk::bench;

namespace {

constexpr auto fixedProfile = R"({"name": "fixed", "widths": [20, 30, 12, 8, 19], "statuses": {"PAID": "PAID"},
    "columns": {"trade_no": "ref", "channel_trade_no": "serial", "amount": "sum", "status": "status", "time": "time"}})";

/// Prints the rows, or -1 for a refusal, and the seconds that they took.
void read(const std::string& path) {
    formats::ReadSettings settings{Calendar::inZone("Asia/Shanghai").value()};
    settings.formats.profiles.push_back(formats::parseProfile(fixedProfile).value());
    const auto start = std::chrono::steady_clock::now();
    const auto scanned = formats::openTables(path, settings).and_then([](const formats::Tables& tables) {
        Progress progress;
        return tables.front()->scan([](unsigned, auto) {}, {.threads = defaultThreads()}, progress);
    });
    std::println("{} {}", scanned ? scanned->rows : -1,
                 std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
}

struct Reading {
    double seconds = 0;
    double mebibytes = 0;
    std::int64_t rows = 0;
};

Reading medianOf(const std::string& self, const std::string& file, int rounds) {
    std::vector<Reading> readings(rounds);
    for (Reading& reading : readings) {
        const Measurement run = measure({self, "--read", file});
        std::istringstream(run.output) >> reading.rows >> reading.seconds;
        reading.mebibytes = run.peakMebibytes;
    }
    std::ranges::sort(readings, {}, &Reading::seconds);
    return readings[readings.size() / 2];
}

void timeFormats(const std::string& self, int most) {
    std::println("{:24}{:>10}{:>12}{:>10}{:>8}{:>10}{:>22}", "", "1,000: ms", "a tenth: ms", "all: ms", "MB",
                 "peak MiB", "times plain, per byte");
    const std::vector<Statement> all = statements();
    for (const Statement& statement : all) {
        std::print("{:24}", statement.name);
        Reading reading;
        for (const int rows : {1000, most / 10, most}) {
            inChildProcess([&] { statement.write(statement.file, rows); });
            reading = medianOf(self, statement.file, statement.isText ? 9 : 3);
            if (reading.rows < rows) {
                throw std::runtime_error(statement.name + " was not read whole.");
            }
            std::print("{:{}.1f}", 1000 * reading.seconds, rows == most / 10 ? 12 : 10);
        }
        const auto size = static_cast<double>(fs::file_size(statement.file));
        const double plain =
            medianOf(self, all.front().file, 9).seconds / static_cast<double>(fs::file_size(all.front().file));
        std::println("{:8.0f}{:10.0f}{:22.2f}", size / 1e6, reading.mebibytes, reading.seconds / size / plain);
        std::ignore = &statement != &all.front() && fs::remove(statement.file);
        std::fflush(stdout);
    }
}

void writeLongLine(const std::string& path, const std::string& start) {
    std::ofstream out(path, std::ios::binary);
    out << start;
    const std::string block(1 << 20, 'x');
    for (int count = 0; count < 1024; ++count) {
        out << block;
    }
}

void timeRefusals(const std::string& self) {
    const auto time = [&](const char* name, const std::string& file, const std::function<void()>& write) {
        inChildProcess(write);
        const Reading reading = medianOf(self, file, 3);
        if (reading.rows >= 0) {
            throw std::runtime_error(std::string(name) + " was not refused.");
        }
        std::println("{:24}refused in {:.0f} ms and {:.0f} MiB", name, 1000 * reading.seconds, reading.mebibytes);
    };
    time("1 GB line of XML", "line", [] { writeLongLine("line", "<a><b>"); });
    time("1 GB line of JSON", "line", [] { writeLongLine("line", R"({"a": ")"); });
    time("1 GB line of CSV", "line", [] { writeLongLine("line", "trade_no,amount,time\n"); });
    time("Zip bomb", "bomb.zip", [] {
        zip_t* archive = zip_open("bomb.zip", ZIP_CREATE, nullptr);
        zip_file_add(archive, "a.csv", zip_source_file(archive, "line", 0, -1), 0);
        zip_close(archive);
    });
    time("Gzip bomb", "bomb.gz", [] {
        gzFile file = gzopen("bomb.gz", "wb");
        const std::string block(1 << 20, 'x');
        for (int count = 0; count < 1024; ++count) {
            gzwrite(file, block.data(), block.size());
        }
        gzclose(file);
    });
    time("XML entity bomb", "bomb.xml", [] {
        std::ofstream out("bomb.xml");
        out << "<!DOCTYPE a [<!ENTITY e0 'x'>";
        for (int level = 1; level < 40; ++level) {
            std::print(out, "<!ENTITY e{0} '&e{1};&e{1};'>", level, level - 1);
        }
        out << "]><a>&e39;</a>";
    });
}

} // namespace

/// Takes the count of rows.
int main(int argc, char* argv[]) try {
    if (argc == 3) {
        read(argv[2]);
        return 0;
    }
    const std::string self = fs::absolute(argv[0]);
    const QTemporaryDir folder;
    fs::current_path(folder.path().toStdString());
    timeFormats(self, argc > 1 ? std::stoi(argv[1]) : 420'000);
    timeRefusals(self);
    return 0;
} catch (const std::exception& fault) {
    std::fprintf(stderr, "%s\n", fault.what());
    return 1;
}
