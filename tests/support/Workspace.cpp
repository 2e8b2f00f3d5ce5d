#include "support/Workspace.h"

#include <random>

namespace recondesk::test {

std::string textOf(const Diff& diff) {
    std::string text = diff.subject.tradeNo + (diff.subject.refundNo.empty() ? "" : '/' + diff.subject.refundNo) + ' ' +
                       std::string(codeOf(diff.type())) + ' ' + std::string(codeOf(diff.reason));
    for (const Source source : diff.side.members()) {
        text.append(" ").append(codeOf(source));
    }
    return diff.amount.minor == 0 ? text : text + ' ' + diff.amount.text();
}

std::string plainFile(const Lines& rows) {
    std::ostringstream text;
    text << plainHeader;
    for (const std::string& row : rows) {
        std::array<std::string, 6> cells{"", "", "", "PAID"};
        std::istringstream words(row);
        for (std::string& cell : cells) {
            words >> cell;
            cell = cell == "-" ? "" : cell;
        }
        const char* month = cells[2].contains('-') ? "," : ",2026-09-";
        text << cells[0] << ',' << cells[1] << month << cells[2] << ',' << cells[3] << ',' << cells[4] << ','
             << cells[5] << '\n';
    }
    return text.str();
}

Day september(int day) {
    return Day::fromDate(2026, 9, 1).value() + (day - 1);
}

std::string engineName(const testing::TestParamInfo<store::Engine>& info) {
    return std::array{"SQLite", "PostgreSQL", "MariaDB"}.at(static_cast<std::size_t>(info.param));
}

void OnEachDatabase::SetUp() {
    location = folder.path("账 books.recondesk");
    if (GetParam() != store::Engine::Sqlite) {
        const char* server =
            std::getenv(GetParam() == store::Engine::Postgres ? "RECONDESK_TEST_POSTGRES" : "RECONDESK_TEST_MYSQL");
        if (server == nullptr) {
            GTEST_SKIP() << "./dev test starts this server.";
        }
        const std::string name = "test" + std::to_string(std::random_device()());
        must(must(store::Database::connect(server, store::Database::IfMissing::Fail))
                 ->execute("CREATE DATABASE " + name));
        location = server;
        location.replace(location.rfind('/') + 1, std::string::npos, name);
    }
    session = must(workflow::Session::create(location, "admin", password, [this] { return now; }));
    feed = must(workflow::addFeed(*session, "微信 😀", feedSettings));
}

workflow::RunRequest OnEachDatabase::request(int day, const Lines& ledger, const Lines& channel) {
    workflow::RunRequest made{.feedId = feed.id, .from = september(day), .to = september(day)};
    const std::string number = std::to_string(++m_files);
    made.paths[Source::Ledger] = {folder.write("ledger" + number + ".csv", plainFile(ledger))};
    made.paths[Source::Channel] = {folder.write("channel" + number + ".csv", plainFile(channel))};
    return made;
}

workflow::RunOutcome OnEachDatabase::run(int day, const Lines& ledger, const Lines& channel) {
    return must(workflow::reconcile(*session, request(day, ledger, channel), progress)).at(0);
}

std::vector<StoredDiff> OnEachDatabase::diffs(const DiffFilter& filter, DiffOrder order) {
    return must(workflow::diffsById(*session, must(workflow::diffIds(*session, filter, order))));
}

Lines OnEachDatabase::open() {
    Lines lines;
    for (const StoredDiff& diff : diffs({})) {
        lines.push_back(textOf(diff));
    }
    return lines;
}

Lines OnEachDatabase::closed() {
    Lines lines;
    for (const StoredDiff& diff : diffs({.openness = Openness::Closed})) {
        lines.push_back(std::string(codeOf(diff.status)) + ' ' + textOf(diff));
    }
    return lines;
}

std::map<std::string, std::int64_t> OnEachDatabase::rowCounts() {
    std::map<std::string, std::int64_t> counts;
    for (const std::string& table : must(session->database().tableNames())) {
        counts[table] = must(session->database().first("SELECT COUNT(*) FROM " + table, {}, &store::Row::integer));
    }
    return counts;
}

} // namespace recondesk::test
