#include "store/Archives.h"
#include "store/Directory.h"
#include "support/Office.h"
#include "workflow/Archiving.h"
#include "workflow/Tickets.h"

#include <csignal>
#include <filesystem>
#include <fstream>
#include <random>
#include <set>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace recondesk::test {

namespace fs = std::filesystem;

class Archives : public Office {
protected:
    void SetUp() override {
        Office::SetUp();
        now += 60 * secondsPerDay;
        file = folder.path("九月 09.archive");
    }

    void lock(Day through) { must(store::saveLock(session->database(), through)); }
    void twoMonths() {
        run(14, {"A 10 14T10:00 PAID s1", "B 20 14T11:00"}, {"A 10 14T10:00 PAID s1", "B 21 14T11:00"});
        run(35, {"C 30 2026-10-05T10:00"}, {"C 30.00 2026-10-05T10:00"});
        lock(september(30));
    }
    Result<> archive(const workflow::Request& asked = {}) {
        return workflow::archiveMonth(*boss, september(1), file, asked, progress);
    }
    /// Each record's file, line and text.
    Lines found(const std::string& tradeNo) {
        Lines lines;
        for (const auto& trade : must(workflow::findOrder(*session, tradeNo))) {
            for (const auto& row : trade.evidence) {
                lines.push_back(row.fileName + ':' + std::to_string(row.record.origin.line) + ' ' +
                                row.record.origin.text);
            }
        }
        return lines;
    }
    /// verify also holds the lock to its sign-offs, of which these tests make none.
    std::optional<Break> firstBreak() {
        const Day locked = must(workflow::loadSettings(*session)).lockedThrough;
        lock({});
        auto broken = must(workflow::verify(*session, progress)).firstBreak;
        lock(locked);
        return broken;
    }
    void TearDown() override {
        if (session) {
            lock({});
        }
        Office::TearDown();
    }

    std::string file;
};
ON_EACH_DATABASE(Archives);

TEST_P(Archives, AreReadAsTheWorkspaceWas) {
    twoMonths();
    const Lines before = found("A");
    const auto rows = rowCounts();
    ASSERT_EQ(before.size(), 2U);
    EXPECT_EQ(must(store::archivedThrough(session->database())), Day());

    must(archive({"Year end", "once"}));
    EXPECT_EQ(must(store::archivedThrough(session->database())), september(30));
    EXPECT_EQ(rowCounts()["input_blocks"], 2);
    EXPECT_EQ(rowCounts()["key_places"], 1);
    EXPECT_EQ(found("A"), before);
    EXPECT_EQ(must(workflow::diffDetail(*session, diffOf("B").id)).evidence.at(1).cells.at(1).second, "21");
    EXPECT_FALSE(firstBreak());
    must(archive({"Year end", "once"}));
    EXPECT_EQ(errorOf(archive()).code, ErrorCode::PeriodArchived);
    EXPECT_EQ(must(workflow::auditIds(*session, {.action = AuditAction::Archived})).size(), 1U);

    must(workflow::restoreMonth(*boss, september(1), {}, progress));
    fs::remove(file);
    EXPECT_EQ(rowCounts()["input_blocks"], rows.at("input_blocks"));
    EXPECT_EQ(found("A"), before);
    EXPECT_FALSE(firstBreak());
    EXPECT_EQ(errorOf(workflow::restoreMonth(*boss, september(1), {}, progress)).code, ErrorCode::NotTheArchive);
}

TEST_P(Archives, StillShowASecondChargeAndNeverGuessWhenGone) {
    twoMonths();
    must(archive());
    const std::string moved = folder.path("elsewhere.archive");
    fs::rename(file, moved);

    const auto secondCharge = request(36, {}, {"A 10 2026-10-06T10:00 PAID s2"});
    const auto rows = rowCounts();
    EXPECT_EQ(errorOf(workflow::reconcile(*session, secondCharge, progress)).code, ErrorCode::ArchiveMissing);
    EXPECT_EQ(rowCounts(), rows);
    EXPECT_EQ(errorOf(workflow::findOrder(*session, "A")).code, ErrorCode::ArchiveMissing);
    EXPECT_EQ(errorOf(workflow::restoreMonth(*boss, september(1), {}, progress)).code, ErrorCode::ArchiveMissing);
    EXPECT_EQ(found("C").size(), 2U);
    EXPECT_EQ(found("unknown"), Lines());
    EXPECT_FALSE(must(workflow::listArchives(*session)).at(0).atHand);
    EXPECT_EQ(std::pair(firstBreak()->kind, firstBreak()->where), std::pair(Break::Kind::ArchiveMissing, file));

    EXPECT_EQ(errorOf(workflow::locateArchive(*boss, folder.write("other", "text"), progress)).code,
              ErrorCode::NotTheArchive);
    EXPECT_EQ(errorOf(workflow::locateArchive(*boss, file, progress)).code, ErrorCode::FileMissing);
    EXPECT_EQ(errorOf(workflow::locateArchive(*session, moved, progress)).code, ErrorCode::RoleNeeded);
    EXPECT_EQ(must(workflow::locateArchive(*boss, moved, progress)), september(1));
    must(workflow::reconcile(*session, secondCharge, progress));
    EXPECT_EQ(textOf(diffOf("A")), "A E3 duplicate channel 10.00");
}

TEST_P(Archives, AreRefusedWithoutChangingAnything) {
    twoMonths();
    const auto rows = rowCounts();
    const auto refusal = [&](workflow::Session& who, int day, const std::string& path) {
        return errorOf(workflow::archiveMonth(who, september(day), path, {}, progress)).code;
    };
    EXPECT_EQ(refusal(*session, 1, file), ErrorCode::RoleNeeded);
    EXPECT_EQ(refusal(*boss, 35, file), ErrorCode::NotSignedOff);
    EXPECT_EQ(refusal(*boss, -5, file), ErrorCode::NotFound);
    EXPECT_EQ(refusal(*boss, 1, folder.write("taken", "mine")), ErrorCode::FileExists);
    EXPECT_EQ(contentOf(folder.path("taken")), "mine");
    EXPECT_EQ(refusal(*boss, 1, folder.path("no/such/folder")), ErrorCode::FileUnwritable);
    EXPECT_EQ(errorOf(archive({std::string(5000, 'x')})).code, ErrorCode::NoteTooLong);
    lock(september(29));
    EXPECT_EQ(refusal(*boss, 1, file), ErrorCode::NotSignedOff);
    EXPECT_EQ(rowCounts(), rows);
    EXPECT_FALSE(fs::exists(file));
}

TEST_P(Archives, LeaveWhatAnotherMonthOrAnAttachmentNeeds) {
    auto range = request(30, {"A 1 30T10:00", "B 2 2026-10-01T10:00"}, {"A 1.0 30T10:00", "B 3 2026-10-01T10:00"});
    range.to = september(31);
    must(workflow::reconcile(*session, range, progress));
    must(workflow::attach(*session, diffOf("B").id, range.paths[Source::Channel][0], {}));
    const Lines before = found("B");
    lock(september(30));
    must(archive());
    EXPECT_EQ(rowCounts()["input_blocks"], 2);

    lock(september(61));
    must(workflow::archiveMonth(*boss, september(31), folder.path("october"), {}, progress));
    EXPECT_EQ(rowCounts()["input_blocks"], 1);
    fs::rename(file, folder.path("away"));
    EXPECT_EQ(found("B"), before);
    fs::rename(folder.path("away"), file);

    // A file that comes again is stored again, so that its new run needs no archive.
    range.from = range.to = september(62);
    must(workflow::reconcile(*session, range, progress));
    EXPECT_EQ(rowCounts()["input_blocks"], 2);
    must(workflow::restoreMonth(*boss, september(31), {}, progress));
    EXPECT_EQ(rowCounts()["input_blocks"], 2);
}

class ArchivesOnDisk : public Archives {
protected:
    void bulkyMonth() {
        std::mt19937_64 random(1);
        Lines rows;
        for (int row = 0; row < 20'000; ++row) {
            rows.push_back('T' + std::to_string(row) + " 1 14T10:00 PAID " + std::to_string(random()));
        }
        run(14, rows, rows);
        lock(september(30));
    }
    void close() {
        boss.reset();
        session.reset();
    }
    void reopen() {
        session = must(workflow::Session::signIn(location, "admin", password));
        boss = must(workflow::Session::signIn(location, "boss", password));
    }
};
INSTANTIATE_TEST_SUITE_P(, ArchivesOnDisk, testing::Values(store::Engine::Sqlite), engineName);

TEST_P(ArchivesOnDisk, GiveTheSpaceBackAndMoveWithTheWorkspace) {
    bulkyMonth();
    close();
    const auto size = fs::file_size(location);
    reopen();
    fs::create_directory(folder.path("closed"));
    file = folder.path("closed/09.archive");
    must(archive());
    EXPECT_LT(fs::file_size(location), size - fs::file_size(file) * 3 / 4);

    close();
    fs::create_directory(folder.path("new"));
    fs::rename(location, folder.path("new/books"));
    fs::rename(folder.path("closed"), folder.path("new/closed"));
    location = folder.path("new/books");
    reopen();
    EXPECT_EQ(found("T19999").size(), 2U);
    EXPECT_EQ(must(workflow::listArchives(*session)).at(0).path, folder.path("new/closed/09.archive"));
}

TEST_P(ArchivesOnDisk, AreNamedWhenDamaged) {
    bulkyMonth();
    must(archive());
    const std::string whole = contentOf(file);
    const Lines right = found("T7");
    int refused = 0;
    for (std::size_t at = 0; at < whole.size(); at += 8192) {
        std::ofstream(file, std::ios::binary) << std::string(whole).replace(at, 8192, 8192, 'x');
        if (workflow::findOrder(*session, "T7")) {
            EXPECT_EQ(found("T7"), right) << at;
        } else {
            ++refused;
        }
        const auto broken = firstBreak();
        ASSERT_TRUE(broken) << at;
        EXPECT_EQ(std::pair(broken->kind, broken->detail), std::pair(Break::Kind::InputDamaged, file));
    }
    EXPECT_GT(refused, 3);
    EXPECT_EQ(errorOf(workflow::restoreMonth(*boss, september(1), {}, progress)).code, ErrorCode::StoredDataDamaged);
    EXPECT_EQ(errorOf(workflow::locateArchive(*boss, file, progress)).code, ErrorCode::StoredDataDamaged);
    std::ofstream(file, std::ios::binary) << whole;
}

/// A limit on the size of files fails a write as a full disk does, or with its signal kills the process there.
TEST_P(ArchivesOnDisk, LoseNothingToAFullDiskOrACrash) {
    bulkyMonth();
    const Lines right = found("T7");
    const workflow::Pass pass = boss->pass();
    close();
    const std::string original = contentOf(location);
    std::set<bool> archived;
    for (rlim_t limit = 40'000; limit < 2 * original.size(); limit = limit * 3 / 2) {
        for (const auto onLimit : {SIG_IGN, SIG_DFL}) {
            std::ofstream(location, std::ios::binary) << original;
            fs::remove(file);
            if (fork() == 0) {
                const rlimit most{limit, limit};
                const rlimit noCore{};
                setrlimit(RLIMIT_FSIZE, &most);
                setrlimit(RLIMIT_CORE, &noCore);
                std::signal(SIGXFSZ, onLimit);
                auto own = workflow::Session::resume(pass);
                _exit(own && workflow::archiveMonth(*own, september(1), file, {}, progress) ? 0 : 1);
            }
            int status = 0;
            wait(&status);
            session = must(workflow::Session::resume(pass));
            const bool listed = !must(workflow::listArchives(*session)).empty();
            archived.insert(listed);
            EXPECT_TRUE(WIFSIGNALED(status) || (listed == (status == 0) && listed == fs::exists(file))) << limit;
            EXPECT_EQ(found("T7"), right) << limit;
            EXPECT_FALSE(firstBreak()) << limit;
            close();
        }
    }
    EXPECT_EQ(archived.size(), 2U);
    reopen();
}

TEST_P(ArchivesOnDisk, LoseNothingWhenTheWorkspaceCannotBeWritten) {
    twoMonths();
    const auto rows = rowCounts();
    for (const std::string write : {"INSERT ON archives", "INSERT ON archived_inputs", "DELETE ON input_blocks",
                                    "DELETE ON key_places", "INSERT ON audit"}) {
        must(session->database().execute("CREATE TRIGGER full BEFORE " + write +
                                         " BEGIN SELECT RAISE(ABORT, 'disk full'); END"));
        EXPECT_EQ(errorOf(archive()).code, ErrorCode::Database) << write;
        must(session->database().execute("DROP TRIGGER full"));
        EXPECT_EQ(rowCounts(), rows);
        EXPECT_FALSE(fs::exists(file));
    }
}

} // namespace recondesk::test
