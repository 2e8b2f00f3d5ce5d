#include "store/AuditLog.h"
#include "support/Office.h"

namespace recondesk::test {

using namespace workflow;
using store::Engine;

class Trail : public Office {
protected:
    void SetUp() override {
        Office::SetUp();
        if (session) {
            run(14, {"A 10 14T10:00", "B 10 14T10:00"}, {"A 12 14T10:00", "B 12 14T10:00", "L 5 14T10:00"});
            voucher = approved(proposeFix(diffOf("A").id));
        }
    }

    void sql(const std::string& statement) { must(session->database().execute(statement)); }
    void dropTrigger(const std::string& name, const std::string& table) {
        sql("DROP TRIGGER " + name + (GetParam() == Engine::Postgres ? " ON " + table : ""));
    }

    /// Every row of every table, as text.
    std::multiset<std::string> dump() {
        std::multiset<std::string> rows;
        for (const std::string& table : must(session->database().tableNames())) {
            must(session->database().query("SELECT * FROM " + table, {}, [&](store::Row& row) {
                std::string text = table;
                while (!row.atEnd()) {
                    text += '|' + row.blob();
                }
                rows.insert(text);
            }));
        }
        return rows;
    }

    /// Makes the database refuse each row's write after the first `fuse.writes`.
    void fitFuse() {
        const auto tables = must(session->database().tableNames());
        const std::string burn = "UPDATE fuse SET writes = writes - 1";
        sql("CREATE TABLE fuse (writes INTEGER CHECK (writes >= 0))");
        sql("INSERT INTO fuse VALUES (1000000)");
        if (GetParam() == Engine::Postgres) {
            sql("CREATE FUNCTION burn() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN " + burn + "; RETURN NULL; END'");
        }
        const std::array bodies{"BEGIN " + burn + "; END", std::string("EXECUTE FUNCTION burn()"), burn};
        for (const std::string& table : tables) {
            for (const char* event : {"INSERT", "UPDATE", "DELETE"}) {
                std::ostringstream trigger;
                trigger << "CREATE TRIGGER burn_" << table << event << " AFTER " << event << " ON " << table
                        << " FOR EACH ROW " << bodies.at(static_cast<std::size_t>(GetParam()));
                sql(trigger.str());
            }
        }
    }

    /// Gives how many writes the approval needed.
    int approveFailingEachWrite(std::int64_t id) {
        for (int writes = 0;; ++writes) {
            sql("UPDATE fuse SET writes = " + std::to_string(writes));
            const auto before = dump();
            const auto result = only(approve(*boss, {&id, 1}, {"", "request " + std::to_string(id)}));
            if (result) {
                sql("UPDATE fuse SET writes = 1000000");
                return writes;
            }
            if (result.error().code != ErrorCode::Database || dump() != before) {
                throw std::runtime_error("Write " + std::to_string(writes) +
                                         " left a trace: " + message(result.error()));
            }
        }
    }

    std::string verdict(const std::string& head = {}) {
        const auto broken = must(verify(*session, progress, head)).firstBreak;
        return broken ? std::string(codeOf(broken->kind)) + ' ' + broken->where +
                            (broken->detail.empty() ? "" : ' ' + broken->detail)
                      : "sound";
    }

    /// What verify says after some SQL by someone who has dropped the triggers. The tables are then put back.
    std::string verdictAfter(const std::string& table, const Lines& statements) {
        sql("CREATE TABLE kept AS SELECT * FROM " + table);
        std::ranges::for_each(statements, [&](const std::string& each) { sql(each); });
        std::string found = verdict();
        sql("DELETE FROM " + table);
        sql("INSERT INTO " + table + " SELECT * FROM kept");
        sql("DROP TABLE kept");
        return found;
    }

    void dropGuards(const std::string& table) {
        dropTrigger(table + "_no_update", table);
        dropTrigger(table + "_no_delete", table);
    }

    Proposal voucher;
};
ON_EACH_DATABASE(Trail);

TEST_P(Trail, AnApprovalIsAllOrNothingWhicheverWriteFails) {
    const std::int64_t suspending = proposeFix(diffOf("L").id);
    const std::int64_t cancelling = must(proposeCancellation(*session, voucher.id, {"Wrong"}));
    const std::int64_t setting = must(changeSettings(*session, {{"feed.1.grace", "60", "5"}}));
    fitFuse();
    EXPECT_GT(approveFailingEachWrite(suspending), 15);
    EXPECT_GT(approveFailingEachWrite(cancelling), 25);
    EXPECT_GT(approveFailingEachWrite(setting), 10);
    EXPECT_EQ(must(proposalById(*boss, cancelling)).number, "RD202609-0003");
    EXPECT_EQ(open(), (Lines{"A E1 amount 2.00", "B E1 amount 2.00"}));
}

TEST_P(Trail, ShowsEachStepWithBeforeAndAfter) {
    const std::int64_t id = diffOf("B").id;
    const std::int64_t first = proposeFix(id);
    EXPECT_EQ(refusalOf(approve(*session, {&first, 1})), ErrorCode::RoleNeeded);
    must(only(reject(*boss, {&first, 1}, {"Use receivables"})));
    const Proposal amended = approved(proposeFix(id, {.accounts = {{4, "1122"}}}));
    Lines steps;
    const auto history = must(diffDetail(*session, id)).history;
    for (const AuditRow& row : history) {
        const auto status = std::ranges::find(row.changes, "status", &FieldChange::field);
        steps.push_back(row.userName + row.rule + ' ' + std::string(codeOf(row.action)) +
                        (status != row.changes.end() ? ' ' + status->before + '>' + status->after : ""));
    }
    EXPECT_EQ(steps,
              (Lines{"run diffs_raised", "admin claimed new>in_progress", "admin proposed >pending",
                     "admin proposed in_progress>awaiting_approval", "admin approval_refused",
                     "boss rejected pending>rejected", "boss rejected awaiting_approval>in_progress",
                     "admin proposed >pending", "admin proposed in_progress>awaiting_approval",
                     "boss approved pending>approved", "boss posted", "boss posted awaiting_approval>corrected"}));
    EXPECT_EQ(history.at(7).changes.back(),
              (FieldChange{"line 4", "blue credit 12.00 CNY 600101 主营业务收入 | 更正 2026-09-14 订单B",
                           "blue credit 12.00 CNY 1122 应收账款 | 更正 2026-09-14 订单B"}));
    EXPECT_EQ(history.at(10).after("number"), amended.number);
    EXPECT_EQ(must(auditIds(*session, {.object = AuditObject::Proposal, .userName = "boss", .text = "RECEIV"})),
              std::vector{history.at(5).id});
    EXPECT_EQ(must(auditIds(*session, {.span = {0, now}})).size(), 0U);
}

TEST_P(Trail, TheDatabaseRefusesToRewriteHistory) {
    const auto before = dump();
    for (const auto& [table, column] : {std::pair("audit", "why"),
                                        {"approvals", "note"},
                                        {"vouchers", "voucher_date"},
                                        {"voucher_lines", "account"}}) {
        const std::string name = table;
        Lines attempts{"UPDATE " + name + " SET " + column + " = 'x'", "DELETE FROM " + name};
        if (GetParam() == Engine::Postgres) {
            attempts.push_back("TRUNCATE " + name + " CASCADE");
        } else {
            attempts.push_back(("REPLACE INTO " + name).append(" SELECT * FROM ").append(name));
        }
        for (const std::string& attempt : attempts) {
            EXPECT_NE(message(errorOf(session->database().execute(attempt))).find("History cannot be rewritten"),
                      std::string::npos)
                << attempt;
        }
    }
    EXPECT_EQ(dump(), before);
}

TEST_P(Trail, VerifyNamesAnEditedARemovedAndAnInsertedRow) {
    dropGuards("audit");
    const std::string last = std::to_string(must(lastAuditId(*session)));
    const std::string shiftUp = "UPDATE audit SET id = id + 1000 WHERE id >= 7";
    const auto copy = [](const std::string& from, const std::string& to) {
        return "INSERT INTO audit SELECT " + to +
               ", logged_at, 'boss', rule_name, action, object_kind, object_id, label, why, "
               "changes, previous_hash, hash FROM kept WHERE id = " +
               from;
    };
    for (const char* edit : {"why = 'x'", "user_name = 'boss'", "logged_at = 5", "changes = '{'", "action = 'x'",
                             "hash = 'x'", "previous_hash = 'x'"}) {
        EXPECT_EQ(verdictAfter("audit", {std::string("UPDATE audit SET ") + edit + " WHERE id = 7"}), "audit_edited 7")
            << edit;
    }
    store::ChainLink forged = must(store::linksAfter(session->database(), 6, 1)).at(0);
    forged.why = "x";
    const std::string rehash = "UPDATE audit SET why = 'x', hash = '" + forged.computeHash() + "' WHERE id = 7";
    EXPECT_EQ(verdictAfter("audit", {rehash}), "audit_edited 7");

    EXPECT_EQ(verdictAfter("audit", {"DELETE FROM audit WHERE id = 7"}), "audit_removed 7");
    EXPECT_EQ(verdictAfter("audit", {"DELETE FROM audit WHERE id = 1"}), "audit_removed 1");
    EXPECT_EQ(verdictAfter("audit", {"DELETE FROM audit WHERE id = " + last}), "audit_removed " + last);
    EXPECT_EQ(verdictAfter("audit", {"DELETE FROM audit WHERE id = 7", shiftUp,
                                     "UPDATE audit SET id = id - 1001 WHERE id > 1000"}),
              "audit_removed 7");

    const std::string shiftDown = "UPDATE audit SET id = id - 999 WHERE id > 1000";
    EXPECT_EQ(verdictAfter("audit", {copy("7", "500")}), "audit_inserted 500");
    EXPECT_EQ(verdictAfter("audit", {shiftUp, shiftDown, copy("3", "7")}), "audit_inserted 7");
    EXPECT_EQ(verdictAfter("audit", {shiftUp, shiftDown, "INSERT INTO audit SELECT * FROM kept WHERE id = 7", rehash}),
              "audit_inserted 7");
}

TEST_P(Trail, VerifyNamesAnEditedVoucherLine) {
    dropGuards("voucher_lines");
    for (const char* edit :
         {"account = '1122'", "credit_minor = 1300", "summary = 'x'", "currency = 'USD'", "colour = 'red'"}) {
        EXPECT_EQ(
            verdictAfter("voucher_lines", {std::string("UPDATE voucher_lines SET ") + edit + " WHERE line_no = 4"}),
            "voucher_edited RD202609-0001 line 4")
            << edit;
    }
    EXPECT_EQ(verdictAfter("voucher_lines",
                           {"UPDATE voucher_lines SET debit_minor = 2 * debit_minor, credit_minor = 2 * credit_minor"}),
              "voucher_edited RD202609-0001 line 1");
    EXPECT_EQ(verdictAfter("voucher_lines", {"DELETE FROM voucher_lines WHERE line_no > 2"}),
              "voucher_edited RD202609-0001 line 3");

    mustVerify = false;
    const std::string pending = std::to_string(proposeFix(diffOf("B").id));
    sql("INSERT INTO vouchers VALUES (" + pending + ", 'RD202609-0002', '2026-09-21', '202609', 2)");
    EXPECT_EQ(verdict(), "voucher_inserted RD202609-0002");
    dropGuards("vouchers");
    for (const char* table : {"voucher_lines", "corrections", "vouchers"}) {
        sql(std::string("DELETE FROM ") + table);
    }
    EXPECT_EQ(verdict(), "voucher_removed RD202609-0001");
}

TEST_P(Trail, VerifyHoldsTheWorkspaceToTheTrail) {
    const auto after = [&](const std::string& edit, const std::string& undo) {
        sql("UPDATE " + edit);
        std::string found = verdict();
        sql("UPDATE " + undo);
        return found;
    };
    EXPECT_EQ(after("diffs SET status = 'resolved' WHERE id = 2", "diffs SET status = 'new' WHERE id = 2"),
              "diff_edited 2");
    EXPECT_EQ(after("diffs SET is_open = 0 WHERE id = 2", "diffs SET is_open = 1 WHERE id = 2"), "diff_edited 2");
    EXPECT_EQ(after("diffs SET exposure = 'none'", "diffs SET exposure = 'long'"), "diff_edited 1–3");
    EXPECT_EQ(after("users SET roles = 11 WHERE id = 1", "users SET roles = 9 WHERE id = 1"), "user_edited admin");
    EXPECT_EQ(after("settings SET setting = '9' WHERE path = 'feed.1.grace'",
                    "settings SET setting = '60' WHERE path = 'feed.1.grace'"),
              "setting_edited feed.1.grace");
    EXPECT_TRUE(verdictAfter("input_blocks", {"UPDATE input_blocks SET packed = 'x'"}).starts_with("input_damaged"));

    const std::string head = must(verify(*session, progress)).head;
    must(only(claim(*session, one(diffOf("B").id))));
    EXPECT_EQ(verdict(' ' + head + '\n'), "sound");
    EXPECT_EQ(verdict(std::string(64, 'a')), "head_missing " + std::string(64, 'a'));

    mustVerify = false;
    sql("DELETE FROM diff_evidence WHERE diff_id = 3");
    sql("DELETE FROM diffs WHERE id = 3");
    EXPECT_EQ(verdict(), "diff_removed 3");
}

} // namespace recondesk::test
