#include "workflow/Reports.h"
#include "domain/SignOff.h"
#include "reporting/AuditorPack.h"
#include "store/AuditLog.h"
#include "store/Bytes.h"
#include "support/Office.h"
#include "support/Zip.h"
#include "workflow/Closing.h"
#include "workflow/Handlers.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <filesystem>

namespace recondesk::test {

using namespace workflow;

class Reports : public Office {
protected:
    static DayRange day(int number) { return {september(number), september(number)}; }
    static DayRange month() { return DayRange::monthOf(september(1)); }

    /// The rows of the tables with this code, with codes for words. Every word of the report must have its wording.
    Lines rows(ReportKind kind, DayRange days, const std::string& code, std::optional<std::int64_t> feedId = {}) {
        const reporting::ReportText words;
        const Report made = must(report(*session, {kind, days, feedId}));
        Lines lines;
        for (const auto* tables : {&made.summaries, &made.lists}) {
            for (const ReportTable& table : *tables) {
                EXPECT_TRUE(words.knows("table." + table.code)) << table.code;
                for (const ReportColumn& column : table.columns) {
                    EXPECT_TRUE(words.knows(column.code)) << column.code;
                }
                for (const ReportRow& row : table.rows) {
                    EXPECT_EQ(row.cells.size(), table.columns.size()) << table.code;
                    QStringList cells;
                    for (const ReportCell& cell : row.cells) {
                        const bool term = cell.kind == ReportCell::Kind::Term;
                        EXPECT_TRUE(!term || words.knows(cell.text)) << cell.text;
                        cells += term ? QString::fromUtf8(cell.code()) : words.text(cell).replace(u'−', u'-');
                    }
                    if (table.code == code) {
                        lines.push_back(cells.join(u' ').simplified().toStdString());
                    }
                }
            }
        }
        return lines;
    }
    /// A differs by 2, the channel lacks B and the ledger lacks C.
    void runThreeDiffs() {
        run(14, {"A 10 14T10:00", "B 30 14T10:00", "M 100 14T11:00"},
            {"A 12 14T10:00", "C 7 14T10:00", "M 100 14T11:00"});
    }
};
ON_EACH_DATABASE(Reports);

TEST_P(Reports, TheProofLeadsFromTheLedgerToTheChannel) {
    runThreeDiffs();
    const std::string name = feed.name;
    feed = must(addFeed(*session, "Z", unguarded()));
    run(15, {"D 1 15T10:00"}, {"D 1 15T10:00"});
    EXPECT_EQ(rows(ReportKind::Proof, day(14), "proof"),
              (Lines{"ledger_total 140.00", "long 1 7.00", "short 1 -30.00", "amount 1 2.00", "channel_total 119.00"}));
    EXPECT_EQ(rows(ReportKind::Proof, day(14), "items"),
              (Lines{name + " long C 7.00 CNY", name + " short B -30.00 CNY", name + " amount A 2.00 CNY"}));
    EXPECT_EQ(rows(ReportKind::Proof, day(15), "unreconciled"), Lines{name + " 2026-09-15 2026-09-15 no_data"});
    EXPECT_EQ(rows(ReportKind::Proof, day(15), "unreconciled", feed.id), Lines{});
    EXPECT_EQ(rows(ReportKind::Proof, month(), "days", feed.id), Lines{"Z 2026-09-15 CNY 1.00 0.00 1.00"});
}

TEST_P(Reports, ACrossDayTradeCountsOnTheDayThatItBelongsTo) {
    run(14, {"A 10 14T23:50", "M 100 14T11:00"}, {"M 100 14T11:00"});
    run(15, {"N 1 15T11:00"}, {"A 10 15T00:10", "N 1 15T11:00"});
    must(runHandlers(*session));
    EXPECT_EQ(
        rows(ReportKind::Proof, day(14), "attribution"),
        (Lines{"as_filed 110.00 100.00", "moved_out -10.00 0.00", "moved_in 0.00 0.00", "attributed 100.00 100.00"}));
    EXPECT_EQ(rows(ReportKind::Proof, day(15), "attribution").back(), "attributed 11.00 11.00");
    EXPECT_EQ(rows(ReportKind::Proof, day(15), "shifts"),
              Lines{feed.name + " moved_in A ledger 2026-09-14 2026-09-15 10.00 CNY"});
    EXPECT_EQ(rows(ReportKind::Proof, month(), "shifts"), Lines{});
    // It was open at the end of the first day, and the second day's run settled it.
    EXPECT_EQ(rows(ReportKind::Ageing, day(14), "open_diffs").size(), 1U);
    EXPECT_EQ(rows(ReportKind::Ageing, day(15), "open_diffs"), Lines{});
}

TEST_P(Reports, TheBalancesLeadFromTheBookToTheStatement) {
    runThreeDiffs();
    EXPECT_EQ(rows(ReportKind::Balances, day(14), "balances"),
              (Lines{"book_balance 140.00 0.00", "received_not_booked 2 9.00 0.00", "paid_not_booked 0.00 0.00",
                     "booked_not_received 1 -30.00 0.00", "booked_not_paid 0.00 0.00", "opening 0.00 0.00",
                     "fees 0.00 0.00", "payouts 0.00 0.00", "vouchers 0.00 0.00", "adjusted_balance 119.00 0.00",
                     "statement_balance 119.00 0.00", "unexplained 0.00 0.00"}));
    EXPECT_EQ(rows(ReportKind::Balances, month(), "items").back(),
              feed.name + " booked_not_received B 2026-09-14 7 -30.00 CNY");
    EXPECT_EQ(rows(ReportKind::Balances, day(31), "balances").at(3), "booked_not_received 1 -30.00 -30.00");
}

TEST_P(Reports, AgesCausesAndTheJournalFollowAFix) {
    runThreeDiffs();
    approved(proposeFix(diffOf("A").id));
    EXPECT_EQ(rows(ReportKind::Ageing, day(13), "ageing"), Lines{});
    EXPECT_EQ(rows(ReportKind::Ageing, day(15), "ageing").at(0), "age_0 1 0 2 0 0 3 100.0% 9.00 -30.00 0.00");
    EXPECT_EQ(rows(ReportKind::Ageing, day(21), "ageing").at(1), "age_2 0 0 2 0 0 2 100.0% 7.00 -30.00 0.00");
    EXPECT_EQ(rows(ReportKind::Ageing, day(22), "ageing").at(2), "age_8 0 0 2 0 0 2 100.0% 7.00 -30.00 0.00");
    EXPECT_EQ(rows(ReportKind::Causes, month(), "causes"),
              (Lines{"other 1 0 0 0 0 1 33.3% 2.00 0.00 0.00", "still_open 0 0 2 0 0 2 66.6% 7.00 -30.00 0.00",
                     "total 1 0 2 0 0 3 100.0% 9.00 -30.00 0.00"}));
    EXPECT_EQ(rows(ReportKind::Journal, day(20), "entries"), Lines{});
    EXPECT_EQ(rows(ReportKind::Journal, day(21), "entries").size(), 4U);
    EXPECT_EQ(rows(ReportKind::Journal, month(), "accounts").back(), "total 2.00 2.00");
}

TEST_P(Reports, ADeadlineIsMetByProposingInTimeWhetherOrNotAnyoneEscalates) {
    runThreeDiffs();
    const std::int64_t inTime = proposeFix(diffOf("A").id);
    EXPECT_EQ(rows(ReportKind::Deadlines, month(), "deadlines"),
              (Lines{"E1 1 1 0 0 100.0%", "E3 2 0 0 2", "approvals 1 0 0 1", "total 4 1 0 3 100.0%"}));
    now += secondsPerDay;
    approved(inTime);
    approved(proposeFix(diffOf("C").id));
    EXPECT_EQ(rows(ReportKind::Deadlines, month(), "deadlines"),
              (Lines{"E1 1 1 0 0 100.0%", "E3 2 0 2 0 0.0%", "approvals 2 1 1 0 50.0%", "total 5 2 3 0 40.0%"}));
    EXPECT_EQ(rows(ReportKind::Deadlines, month(), "missed").back(),
              "approvals 1 " + feed.name + " A boss 2026-09-22 11:00:00 2026-09-22 22:13:20");
}

TEST_P(Reports, ThePackHoldsThePeriodAndProvesItself) {
    runThreeDiffs();
    run(15, {"LATER 1 15T10:00"}, {"LATER 2 15T10:00"});
    must(attach(*session, diffOf("A").id, folder.write("回单 a:b.txt", "a receipt")));
    const std::string head = must(signOff(*boss, {day(14)})).at(0).signing.hash;
    EXPECT_EQ(rows(ReportKind::SignOffs, day(15), "sign_offs"),
              Lines{"1 2026-09-14 signed boss 2026-09-21 22:13:20 3 " + head});
    Session auditor = hire("auditor", {Role::Auditor});
    const std::string path = folder.write("审计.zip", "an older file");
    const reporting::Pack pack = must(reporting::writePack(auditor, {day(14), {}, path}, progress));

    auto members = unzipped(path);
    ASSERT_EQ(std::ssize(members), pack.files);
    std::istringstream manifest(members.extract("SHA256SUMS").mapped());
    std::multiset<std::string> listed;
    for (std::string line; std::getline(manifest, line);) {
        listed.insert(line);
    }
    std::multiset<std::string> found;
    std::string kept;
    for (const auto& [name, bytes] : members) {
        found.insert(store::Sha256().add(bytes).finish() + "  " + name);
        kept += name.starts_with("inputs/") || name.ends_with("-回单 a_b.txt") ? bytes : "";
    }
    EXPECT_EQ(found, listed);
    EXPECT_TRUE(kept.starts_with("a receipt") && kept.contains("B,30") && kept.contains("C,7")) << kept;
    EXPECT_EQ((kept + members["diffs.csv"]).find("LATER"), std::string::npos);
    EXPECT_EQ(std::ranges::count(members["diffs.csv"], '\n'), 4);
    EXPECT_NE(members["reports/proof.csv"].find(head), std::string::npos);
    EXPECT_TRUE(members["head.txt"].starts_with(must(verify(*session, progress)).head));

    std::string last;
    for (const QByteArray& line : QByteArray::fromStdString(members["audit.jsonl"]).trimmed().split('\n')) {
        const QJsonObject row = QJsonDocument::fromJson(line).object();
        const auto text = [&](const char* key) { return row[QLatin1String(key)].toString().toStdString(); };
        const store::ChainLink link{row["id"].toInteger(),
                                    row["time"].toInteger(),
                                    text("user"),
                                    text("rule"),
                                    text("action"),
                                    text("object"),
                                    row["object_id"].toInteger(),
                                    text("label"),
                                    text("why"),
                                    text("changes"),
                                    last.empty() ? text("previous_hash") : last};
        last = link.computeHash();
    }
    EXPECT_EQ(last, head);

    // A damaged input fails the pack, and leaves the earlier one as it was.
    const std::string whole = contentOf(path);
    must(session->database().execute(
        "UPDATE input_blocks SET packed = ? WHERE sha256 = ?",
        {store::Blob{store::compress("a forgery")}, store::Sha256().add("a receipt").finish()}));
    EXPECT_EQ(errorOf(reporting::writePack(auditor, {day(14), {}, path}, progress)).code, ErrorCode::StoredDataDamaged);
    EXPECT_EQ(contentOf(path), whole);
    mustVerify = false;
}

class ReportFiles : public testing::Test {
protected:
    static Report listing(const ReportCells& cells) {
        Report made{ReportKind::Proof, {}, {}, {{"items", {{"amount"}}}}};
        for (const ReportCell& cell : cells) {
            made.lists[0].add({cell});
        }
        return made;
    }
    std::string save(const Report& made, const std::string& name) {
        must(reporting::saveReport(made, folder.path(name), nullptr, progress));
        return folder.path(name);
    }

    const Report awkward =
        listing({ReportCell::id("0042000012345678901234567890"), std::string("=1+1"), ReportCell::id("@SUM(A1)"),
                 std::string("<r>a\x01\"b\",c</r>"), Money{-123'456}, Money{999'999'999'999'999},
                 Money{-1'000'000'000'000'001}, Money{1005, *Currency::fromCode("KWD")}, september(14)});
    Folder folder;
    Progress progress;
};

TEST_F(ReportFiles, CsvKeepsIdsAndLongAmountsAndRunsNothing) {
    const std::string csv = contentOf(save(awkward, "报表.CSV"));
    EXPECT_TRUE(csv.starts_with("\xEF\xBB\xBF"));
    EXPECT_NE(csv.find("more than 15 digits"), std::string::npos);
    EXPECT_EQ(csv.substr(csv.find("\"=\"")),
              "\"=\"\"0042000012345678901234567890\"\"\"\r\n\"'=1+1\"\r\n\"'@SUM(A1)\"\r\n\"<r>a \"\"b\"\",c</r>\"\r\n"
              "-1234.56\r\n9999999999999.99\r\n\"=\"\"-10000000000000.01\"\"\"\r\n1.005\r\n2026-09-14\r\n");
}

TEST_F(ReportFiles, XlsxHasNumbersAndTextAndNoFormula) {
    const std::string sheet = unzipped(save(awkward, "报表.xlsx")).at("xl/worksheets/sheet2.xml");
    for (const char* cell : {"<t>0042000012345678901234567890</t>", "<t>=1+1</t>", "<t>&lt;r&gt;a ", "<v>-1234.56</v>",
                             "<v>9999999999999.99</v>", "<t>-10000000000000.01</t>", "<v>1.005</v>", "<v>46279</v>"}) {
        EXPECT_NE(sheet.find(cell), std::string::npos) << cell << " in " << sheet;
    }
    EXPECT_EQ(sheet.find("<f>"), std::string::npos);
}

TEST_F(ReportFiles, AListGoesOnPastExcelsLastRowButNotPastAPdfs) {
    Report large = listing(ReportCells(1'048'575));
    large.lists[0].rows.back().cells[0] = std::string("last");
    large.lists[0].add({std::string("next")});
    const auto members = unzipped(save(large, "large.xlsx"));
    EXPECT_TRUE(QByteArray::fromStdString(members.at("xl/worksheets/sheet2.xml")).contains("A1048576\" s="));
    EXPECT_NE(members.at("xl/worksheets/sheet3.xml").find("<t>next</t>"), std::string::npos);
    EXPECT_EQ(errorOf(reporting::saveReport(large, folder.path("large.pdf"), nullptr, progress)).code,
              ErrorCode::ReportTooLarge);
}

TEST_F(ReportFiles, NothingIsLeftOfAFileThatFails) {
    const auto refusal = [&](const std::string& name) {
        return errorOf(reporting::saveReport(awkward, folder.path(name), nullptr, progress)).code;
    };
    EXPECT_EQ(refusal("report.xls"), ErrorCode::UnknownFileType);
    EXPECT_EQ(refusal("missing/report.xlsx"), ErrorCode::FileUnwritable);
    progress.cancel();
    EXPECT_EQ(refusal("report.xlsx"), ErrorCode::Cancelled);
    EXPECT_EQ(refusal("report.csv"), ErrorCode::Cancelled);
    EXPECT_TRUE(std::filesystem::is_empty(folder.path("")));
}

} // namespace recondesk::test
