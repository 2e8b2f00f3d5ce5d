#include "workflow/Totals.h"
#include "support/Workspace.h"

namespace recondesk::test {

class Totals : public testing::Test {
protected:
    Result<workflow::TotalsCheck> check(const Lines& ledger, const Lines& channel) {
        PerSource<Lines> paths;
        for (const auto& [source, files] : {std::pair{Source::Ledger, ledger}, {Source::Channel, channel}}) {
            for (const std::string& bytes : files) {
                paths[source].push_back(folder.write(std::to_string(++m_files) + ".csv", bytes));
            }
        }
        Progress progress;
        return workflow::checkTotals(paths, settings, progress);
    }
    /// The gap of each line that differs, and then what to match in full.
    Lines gaps(const std::string& ledger, const std::string& channel) {
        const workflow::TotalsCheck result = must(check({ledger}, {channel}));
        Lines lines;
        for (const workflow::TotalsLine& line : result.lines) {
            if (line.differs) {
                lines.push_back(line.day.text().substr(8) + (line.hour ? 'h' + std::to_string(*line.hour) : "") + ' ' +
                                std::to_string(line.gap.count) + ' ' +
                                Money{line.gap.amountMinor, line.currency}.text());
            }
        }
        for (const workflow::HourRange& range : result.toMatch) {
            lines.push_back(range.text());
        }
        return lines;
    }

    Folder folder;
    FeedSettings settings;
    /// Three trades move 1,205.50 on the 14th, and one 7.00 on the 15th.
    std::string records = plainFile(
        {"A 1200 14T09:15", "B 10.50 14T10:00", "B 5 14T10:59:59 PAID - R1", "C 99 14T10:30 CLOSED", "D 7 15T23:30"});

private:
    int m_files = 0;
};

TEST_F(Totals, AgreeAsPeopleSaveThem) {
    const std::string chinese =
        "商户日汇总表\r\n交易日期,时段,交易笔数,交易金额（元）,币种\r\n"
        "2026年9月14日,09:00-10:00,1笔,\"￥1,200.00\",人民币\r\n2026/9/14,10时,2,5.5,CNY\r\n\r\n"
        "20260915,23:00～23:59,1,7元,\r\n合计,,4,\"1,212.50\",\r\n";
    for (const std::string& totals :
         {std::string("date,count,amount\n2026-09-14,3,1205.50\n2026-09-15,1,7\n2026-09-16,0,0\n"),
          std::string("Date;Count;Amount\n14.09.2026;3,00;1.205,50\n15.09.2026;1;7,00"),
          std::string("time\tcount\tamount\n2026-09-14 09:00\t1\t1200\n2026-09-14T02:00:00Z\t2\t5.5\n2026-09-15 "
                      "23:00\t1\t7\n"),
          std::string("日期,时间,笔数,金额\n2026-09-14,9:00,1,1200\n2026-09-14,10:00,2,5.5\n2026-09-15,23-24,1,7\n"),
          chinese, encoded(chinese, "GBK"), encoded(chinese, "UTF-16"), gzipped(chinese)}) {
        EXPECT_EQ(gaps(records, totals), Lines()) << totals;
        EXPECT_EQ(gaps(totals, chinese), Lines()) << totals;
    }
}

TEST_F(Totals, PointToTheHoursThatDiffer) {
    const std::string header = "date,hour,count,amount\n";
    EXPECT_EQ(gaps(records, header + "2026-09-14,9,2,1200\n2026-09-14,10,2,5.7\n2026-09-14,13,1,3\n"),
              (Lines{"14 2 3.20", "14h9 1 0.00", "14h10 0 0.20", "14h13 1 3.00", "15 -1 -7.00",
                     "2026-09-14 09:00–11:00", "2026-09-14 13:00–14:00", "2026-09-15"}));
    EXPECT_EQ(gaps(records, header + "2026-09-14,9,1,1201\n2026-09-14,10,2,4.5\n2026-09-15,23,1,7\n"),
              (Lines{"14 0 0.00", "14h9 0 1.00", "14h10 0 -1.00", "2026-09-14 09:00–11:00"}));
    EXPECT_EQ(
        gaps("date,count,amount,currency\n2026-09-14,\"1,000\",5,JPY\n", "date,count,amount\n2026-09-14,1000,5\n"),
        (Lines{"14 1000 5.00", "14 -1000 -5", "2026-09-14"}));
}

TEST_F(Totals, FollowTheFeedsCutOff) {
    settings.cutOffMinute = 23 * 60;
    EXPECT_EQ(gaps(records, "date,count,amount\n2026-09-14,3,1205.50\n2026-09-16,1,7\n"), Lines());
    settings.cutOffMinute = 9 * 60 + 30;
    EXPECT_EQ(gaps(records, "date,count,amount\n2026-09-13,1,1200\n2026-09-14,2,5.5\n2026-09-15,1,7\n"), Lines());
}

TEST_F(Totals, AreRefusedWithTheirLine) {
    const auto fault = [&](const std::string& rows) {
        const Error error = errorOf(check({records}, {"date,hour,count,amount\n2026-09-14,9,1,1\n" + rows}));
        EXPECT_EQ(error.line, 3) << rows;
        return std::pair(error.code, error.column);
    };
    using enum ErrorCode;
    using Fault = std::pair<ErrorCode, std::string>;
    for (const std::string hour : {"24", "", "10:30", "10-12", "ten"}) {
        EXPECT_EQ(fault("2026-09-14," + hour + ",1,1\n"), Fault(NotTotals, "hour")) << hour;
    }
    for (const std::string count : {"1.5", "-1", "", "99999999999999999999"}) {
        EXPECT_EQ(fault("2026-09-14,10," + count + ",1\n"), Fault(NotTotals, "count")) << count;
    }
    EXPECT_EQ(fault("2026-09-14,10,1,x\n"), Fault(BadAmount, "amount"));
    EXPECT_EQ(fault("2026-09-31,10,1,1\n"), Fault(BadTime, "date"));
    EXPECT_EQ(fault("Total,,1,2\n").first, TotalMismatch);
    EXPECT_EQ(fault("2026-09-14,09:00,1,1\n").first, TotalsOverlap);

    const std::string daily = "date,count,amount\n2026-09-14,1,1\n";
    for (const Lines& side : {Lines{daily, daily}, Lines{daily, records}, Lines{records, daily}}) {
        EXPECT_EQ(errorOf(check({records}, side)).code, TotalsOverlap);
    }
    EXPECT_EQ(errorOf(check({records}, {"date,amount\n2026-09-14,1\n"})).more.at(0).code, NotTotals);
}

} // namespace recondesk::test
