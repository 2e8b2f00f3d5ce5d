#include "Harness.h"

#include <QCoreApplication>

#include <fstream>
#include <sstream>

namespace recondesk::simulation {
namespace {

void printFindings(std::ostream& out, const std::multiset<Finding>& findings, const Finding& trade) {
    for (const Finding& finding : findings) {
        if (finding.tradeNo == trade.tradeNo && finding.refundNo == trade.refundNo) {
            out << "  " << codeOf(finding.reason) << ' ' << finding.amount << ' ' << finding.currency;
            for (const Source source : finding.side.members()) {
                out << ' ' << codeOf(source);
            }
            out << (finding.atStake ? ", at stake\n" : "\n");
        }
    }
}

void printRows(std::ostream& out, Day day, const Input& input, const Finding& trade) {
    out << "day " << day.number - firstDay.number
        << (input[Source::Upstream].empty() ? ", two-way\n" : ", three-way\n");
    for (const Source source : allSources) {
        for (std::size_t file = 0; file < input[source].size(); ++file) {
            for (const Row& row : input[source][file]) {
                if (row.tradeNo == trade.tradeNo && row.refundNo == trade.refundNo) {
                    out << "  " << codeOf(source) << " file " << file << ": serial '" << row.serial << "' "
                        << codeOf(row.direction) << ' ' << row.amount << ' ' << row.currency << " fee "
                        << (row.fee ? std::to_string(*row.fee) : "unknown") << " '" << row.status << "' on day "
                        << dayOf(row.time).number - firstDay.number << " at " << row.time - startOf(dayOf(row.time))
                        << " s\n";
                }
            }
        }
    }
}

} // namespace

void forEachSeed(int count, const std::function<void(Dice&)>& check) {
    const int lastSeed = std::max(count, qEnvironmentVariableIntValue("RECONDESK_SEEDS"));
    for (int seed = 1; seed <= lastSeed && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE("seed " + std::to_string(seed));
        Dice dice(seed);
        EXPECT_NO_THROW(check(dice));
    }
}

Paths writeFiles(Dice& dice, const Input& input, const QTemporaryDir& folder) {
    static int written = 0;
    Paths paths;
    for (const Source source : allSources) {
        for (const Rows& file : input[source]) {
            paths[source].push_back(folder.filePath(QStringLiteral("%1.csv").arg(++written)).toStdString());
            std::ofstream(paths[source].back(), std::ios::binary) << csvText(dice, file);
        }
    }
    return paths;
}

testing::AssertionResult agreesWithModel(const std::vector<Diff>& diffs, const std::multiset<Finding>& expected,
                                         const Days& days) {
    std::multiset<Finding> actual;
    for (const Diff& diff : diffs) {
        actual.insert({diff.subject.tradeNo, diff.subject.refundNo, diff.reason, diff.side, diff.amount.minor,
                       std::string(diff.amount.currency.code()), diff.exposure != Exposure::None});
    }
    std::vector<Finding> disputed;
    std::ranges::set_symmetric_difference(actual, expected, std::back_inserter(disputed));
    if (disputed.empty()) {
        return testing::AssertionSuccess();
    }
    const Finding& trade = disputed.back();
    std::ostringstream out;
    out << "\ntrade '" << trade.tradeNo << "', refund '" << trade.refundNo << "'\nengine\n";
    printFindings(out, actual, trade);
    out << "model\n";
    printFindings(out, expected, trade);
    for (const auto& [day, input] : days) {
        printRows(out, day, input, trade);
    }
    return testing::AssertionFailure() << out.str();
}

void expectProofsBridge(const std::vector<Proof>& proofs, const Input& input) {
    Totals ledger;
    Totals channel;
    for (const Proof& proof : proofs) {
        const std::string currency(proof.currency.code());
        std::int64_t bridged = proof.ledgerMinor;
        for (const ProofLine& line : proof.lines) {
            bridged += line.amountMinor;
        }
        EXPECT_EQ(bridged, proof.channelMinor) << currency;
        if (proof.ledgerMinor != 0) {
            ledger[currency] += proof.ledgerMinor;
        }
        if (proof.channelMinor != 0) {
            channel[currency] += proof.channelMinor;
        }
    }
    EXPECT_EQ(ledger, totalsOf(input[Source::Ledger]));
    EXPECT_EQ(channel, totalsOf(input[Source::Channel]));
}

void expectEveryReason(const std::set<Reason>& reached) {
    if (!testing::Test::HasFailure()) {
        EXPECT_EQ(reached.size(), Codes<Reason>::all.size() - 2)
            << "All but Remainder, which needs a voucher, and WrongChannel, which needs two feeds.";
    }
}

} // namespace recondesk::simulation

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const QCoreApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
