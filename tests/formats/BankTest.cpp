#include "Reading.h"
#include "domain/Vectors.h"

#include <format>

namespace recondesk::test {
namespace {

std::string balance(const char* type, const char* amount) {
    return std::format(
        "<Bal><Tp><CdOrPrtry><Cd>{}</Cd></CdOrPrtry></Tp><Amt Ccy='EUR'>{}</Amt><CdtDbtInd>CRDT</CdtDbtInd></Bal>\n",
        type, amount);
}

std::string entry(const char* amount, const char* side, const std::string& rest, const char* status = "BOOK") {
    return std::format(
        "<Ntry><Amt "
        "Ccy='EUR'>{}</Amt><CdtDbtInd>{}</CdtDbtInd><Sts>{}</Sts><BookgDt><Dt>2026-09-14</Dt></BookgDt>{}</Ntry>\n",
        amount, side, status, rest);
}

std::string details(const char* reference, const char* amount, const char* more = "") {
    return std::format("<TxDtls><Refs><EndToEndId>{}</EndToEndId></Refs><AmtDtls><TxAmt><Amt "
                       "Ccy='EUR'>{}</Amt></TxAmt></AmtDtls>{}</TxDtls>",
                       reference, amount, more);
}

std::string camt(const char* closing, const std::string& entries) {
    return "<?xml version='1.0' encoding='UTF-8'?>\n<Document "
           "xmlns='urn:iso:std:iso:20022:tech:xsd:camt.053.001.02'><BkToCstmrStmt><Stmt>\n" +
           balance("PRCD", "100") + balance("CLAV", "7") + balance("CLBD", closing) + entries +
           "</Stmt></BkToCstmrStmt></Document>";
}

constexpr auto mt940 =
    "{1:F01BANKDEFF}{2:I940}{4:\r\n:20:X\r\n:25:100/200\r\n:28C:1/1\r\n:60F:C261230EUR100,\r\n"
    ":61:2612310102CR50,5NTRFNONREF//B1\r\n:86:166?00GUTSCHRIFT?20EREF+ORD-?2\r\n11SVWZ+Danke?32M\xDCLLER\r\n"
    ":61:270230RC0,50NTRFORD-2\r\n:86:Storno um 12\r\n:20:33 Uhr\r\n:62M:C270228EUR150,00\r\n-}\r\n"
    ":20:X\r\n:25:100/200\r\n:28C:1/2\r\n:60M:C270228EUR150,00\r\n"
    ":61:270301    "
    "D000000000025,00N102EREF\r\n:86:/EREF/ORD/3/BENM//NAME/A\r\nB/REMI/x\r\n:62F:C270301EUR125,00\r\n:86:End\r\n";

} // namespace

TEST(Camt, SplitsBatchesAndFindsEachReference) {
    const std::string entries =
        entry("30", "CRDT",
              "<NtryDtls>" + details("A1", "10") +
                  details("NOTPROVIDED", "19.5",
                          "<RmtInf><Strd><CdtrRefInf><Ref>RF18</Ref></CdtrRefInf></Strd></RmtInf>") +
                  "</NtryDtls>") +
        entry("5", "DBIT",
              "<RvslInd>true</RvslInd><NtryDtls><Btch><PmtInfId>B1</PmtInfId><NbOfTxs>3</NbOfTxs></Btch></NtryDtls>") +
        entry("97", "CRDT",
              "<NtryDtls>" + details("A2", "100", "<Chrgs><Amt Ccy='EUR'>3</Amt></Chrgs>") + "</NtryDtls>") +
        entry(".6", "CRDT", "", "<Cd>PDNG</Cd>");
    const auto records = read(camt("222.000", entries));
    EXPECT_EQ(shown(records),
              (Lines{"A1|||10.00|EUR||PAID|2026-09-14 00:00:00", "RF18|||19.50|EUR||PAID|2026-09-14 00:00:00",
                     "|||0.50|EUR||PAID|2026-09-14 00:00:00", "B1|||-5.00|EUR||PAID|2026-09-14 00:00:00",
                     "A2|||100.00|EUR|300|PAID|2026-09-14 00:00:00", "|||0.60|EUR||PENDING|2026-09-14 00:00:00"}));
    EXPECT_EQ(records->back().origin.line, 9);
    const Error error = errorOf(read(camt("222.6", entries)));
    EXPECT_EQ(error.details, (Lines{"CLBD", "222.60", "222.00", "0.60"}));
    EXPECT_EQ(error.line, 5);
}

TEST(Camt, TellsAnEmptyStatementFromACutOneAndFromAnotherReport) {
    const std::string empty = camt("100", "");
    EXPECT_TRUE(must(read(empty)).empty());
    EXPECT_EQ(errorOf(read(empty.substr(0, empty.size() - 20))).code, ErrorCode::BadXml);
    EXPECT_EQ(errorOf(read(replaced(empty, "BkToCstmrStmt", "BkToCstmrAcctRpt"))).code, ErrorCode::OtherReport);
    EXPECT_EQ(errorOf(read(camt("100", entry("1,5", "CRDT", "")))).code, ErrorCode::BadField);
    EXPECT_EQ(errorOf(read(camt("100", "<TxsSummry><TtlNtries><NbOfNtries>2</NbOfNtries></TtlNtries></TxsSummry>")))
                  .details.at(3),
              "2");
}

TEST(Camt, DatesAPendingEntryAndKnowsBaiBalances) {
    const std::string undated =
        replaced(camt("100", entry("1", "CRDT", "", "PDNG")), "<BookgDt><Dt>2026-09-14</Dt></BookgDt>", "");
    EXPECT_EQ(shown(read(replaced(undated, "<Stmt>", "<GrpHdr><CreDtTm>2026-09-15T01:00:00</CreDtTm></GrpHdr><Stmt>"))),
              Lines{"|||1.00|EUR||PENDING|2026-09-15 01:00:00"});
    EXPECT_EQ(errorOf(read(replaced(replaced(camt("101", ""), "<Cd>PRCD</Cd>", "<Prtry>010</Prtry>"), "<Cd>CLBD</Cd>",
                                    "<Prtry>015</Prtry>")))
                  .code,
              ErrorCode::TotalMismatch);
}

TEST(Mt940, ReadsBanksDialects) {
    const auto records = read(mt940);
    EXPECT_EQ(shown(records),
              (Lines{"ORD-1||B1|50.50|EUR||PAID|2027-01-02 00:00:00", "ORD-2|||-0.50|EUR||PAID|2027-02-28 00:00:00",
                     "ORD/3|||-25.00|EUR||PAID|2027-03-01 00:00:00"}));
    EXPECT_EQ(eachOf(*records, [](const Record& record) { return record.origin.line; }),
              (std::vector<std::int64_t>{6, 9, 18}));
    EXPECT_EQ(shown(read(replaced(mt940, "\r\n", "\n"))), shown(records));
}

TEST(Mt940, TakesOnlyAReferenceForOne) {
    const auto records = must(
        read(":20:X\n:25:1\n:60F:C260913EUR0,\n:61:260914C1, NTRFNONREF//1\n:61:260914C1,N044NONREF          A NAME\n"
             ":61:260914C1,NSTON\n:61:260914C1,NTRFPREF\n:86:/PREF/B-1//TRCD/\n:62F:C260914EUR4,\n"));
    EXPECT_EQ(eachOf(records, &Record::tradeNo), (Lines{"", "", "", "B-1"}));
}

TEST(Mt940, ChecksEachPageAndListsItsBadEntries) {
    EXPECT_EQ(errorOf(read(replaced(mt940, "EUR125,00", "EUR126,00"))).details,
              (Lines{":62F:", "126.00", "125.00", "1.00"}));
    EXPECT_EQ(errorOf(read(replaced(replaced(mt940, "60M:C270228EUR150", "60M:C270228EUR160"), "EUR125", "EUR135")))
                  .details.at(0),
              ":60M:");
    EXPECT_EQ(errorOf(read(replaced(mt940, ":62F:C270301EUR125,00\r\n", ""))).code, ErrorCode::TrailerMissing);
    const Error error = errorOf(read(replaced(replaced(mt940, "CR50,5", "X50,5"), "RC0,50", "RC")));
    EXPECT_EQ(std::pair(error.line, error.more.at(0).line), std::pair(std::int64_t{6}, std::int64_t{9}));
    EXPECT_EQ(errorOf(read(":20:X\n:25:1\n:34F:EUR0,\n:61:260914C1,NTRFA\n")).code, ErrorCode::OtherReport);
}

} // namespace recondesk::test
