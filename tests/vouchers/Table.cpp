#include "vouchers/Table.h"

namespace recondesk::test {
namespace {

const Row hundred{10000, 60};
const Row ninety{9000, 54};
const Row dearer{10000, 80};
const Row opposite{-10000, -60};
const Row dollars{1400, 8, "PAID", "USD"};
const Row unpaid{10000, 60, "CLOSED"};
const Row pending{10000, 60, "PENDING"};

using Variants = std::array<std::string, 4>;

Variants operator+(Variants left, const Variants& right) {
    for (std::size_t index = 0; index < left.size(); ++index) {
        left[index] += "; " + right[index];
    }
    return left;
}

Variants onlyWithFees(Variants variants) {
    variants[0] = variants[1] = "";
    return variants;
}

std::vector<TableRow> tableRows() {
    const Variants reversed{"red Dr 101201 -100 Cr 600101 -100", "red Dr 600102 -100 Cr 101201 -100",
                            "red Dr 101201 -99.40 Dr 660301 -0.60 Cr 600101 -100",
                            "red Dr 600102 -100 Cr 101201 -99.40 Cr 660301 -0.60"};
    const Variants atNinety{"blue Dr 101201 90 Cr 600101 90", "blue Dr 600102 90 Cr 101201 90",
                            "blue Dr 101201 89.46 Dr 660301 0.54 Cr 600101 90",
                            "blue Dr 600102 90 Cr 101201 89.46 Cr 660301 0.54"};
    const Variants suspended{"blue Dr 101201 100 Cr 224101 100", "blue Dr 122101 100 Cr 101201 100",
                             "blue Dr 101201 99.40 Dr 660301 0.60 Cr 224101 100",
                             "blue Dr 122101 100 Cr 101201 99.40 Cr 660301 0.60"};
    const Variants parked{"blue Dr 101299 100 Cr 101201 100", "blue Dr 101201 100 Cr 101299 100",
                          "blue Dr 101299 99.40 Cr 101201 99.40", "blue Dr 101201 99.40 Cr 101299 99.40"};
    const FixOptions parking{.kind = ProposalKind::Parking};
    const FixOptions netted{.differenceOnly = true};
    // clang-format off
    return {
        {"amount", {hundred}, {ninety}, {ninety}, reversed + atNinety},
        {"fee", {hundred}, {dearer}, {hundred}, onlyWithFees(reversed + Variants{"", "",
            "blue Dr 101201 99.20 Dr 660301 0.80 Cr 600101 100",
            "blue Dr 600102 100 Cr 101201 99.20 Cr 660301 0.80"})},
        {"currency", {hundred}, {dollars}, {dollars}, reversed + Variants{
            "blue USD Dr 101201 14 Cr 600101 14",
            "blue USD Dr 600102 14 Cr 101201 14",
            "blue USD Dr 101201 13.92 Dr 660301 0.08 Cr 600101 14",
            "blue USD Dr 600102 14 Cr 101201 13.92 Cr 660301 0.08"}},
        {"direction", {hundred}, {opposite}, {opposite}, reversed + Variants{
            "blue Dr 600102 100 Cr 101201 100",
            "blue Dr 101201 100 Cr 600101 100",
            "blue Dr 600102 100 Cr 101201 99.40 Cr 660301 0.60",
            "blue Dr 101201 99.40 Dr 660301 0.60 Cr 600101 100"}},
        {"amount-as-ordered", {hundred}, {ninety}, {hundred}, reversed + Variants{
            "blue Dr 101201 90 Dr 122101 10 Cr 600101 100",
            "blue Dr 600102 100 Cr 101201 90 Cr 224101 10",
            "blue Dr 101201 89.46 Dr 660301 0.54 Dr 122101 10 Cr 600101 100",
            "blue Dr 600102 100 Cr 101201 89.46 Cr 660301 0.54 Cr 224101 10"}},
        {"currency-as-ordered", {hundred}, {dollars}, {hundred}, reversed + Variants{
            "blue USD Dr 101201 14 Cr 224101 14; blue Dr 122101 100 Cr 600101 100",
            "blue USD Dr 122101 14 Cr 101201 14; blue Dr 600102 100 Cr 224101 100",
            "blue USD Dr 101201 13.92 Dr 660301 0.08 Cr 224101 14; blue Dr 122101 100 Cr 600101 100",
            "blue USD Dr 122101 14 Cr 101201 13.92 Cr 660301 0.08; blue Dr 600102 100 Cr 224101 100"}},
        {"direction-as-ordered", {hundred}, {opposite}, {hundred}, reversed + Variants{
            "blue Dr 122101 200 Cr 101201 100 Cr 600101 100",
            "blue Dr 101201 100 Dr 600102 100 Cr 224101 200",
            "blue Dr 122101 200 Cr 101201 99.40 Cr 660301 0.60 Cr 600101 100",
            "blue Dr 101201 99.40 Dr 660301 0.60 Dr 600102 100 Cr 224101 200"}},
        {"too-much", {hundred}, {ninety}, {ninety}, {
            "red Dr 101201 -10 Cr 600101 -10",
            "red Dr 600102 -10 Cr 101201 -10",
            "red Dr 101201 -9.94 Dr 660301 -0.06 Cr 600101 -10",
            "red Dr 600102 -10 Cr 101201 -9.94 Cr 660301 -0.06"}, netted},
        {"too-little", {ninety}, {hundred}, {hundred}, {
            "blue Dr 101201 10 Cr 600101 10",
            "blue Dr 600102 10 Cr 101201 10",
            "blue Dr 101201 9.94 Dr 660301 0.06 Cr 600101 10",
            "blue Dr 600102 10 Cr 101201 9.94 Cr 660301 0.06"}, netted},
        {"difference-as-ordered", {hundred}, {ninety}, {hundred}, {
            "blue Dr 122101 10 Cr 101201 10",
            "blue Dr 101201 10 Cr 224101 10",
            "blue Dr 122101 10 Cr 101201 9.94 Cr 660301 0.06",
            "blue Dr 101201 9.94 Dr 660301 0.06 Cr 224101 10"}, netted},
        {"ledger-lacks", {}, {hundred}, {hundred}, suspended},
        {"ledger-pending", {pending}, {hundred}, {hundred}, suspended},
        {"channel-twice", {hundred}, {hundred, hundred}, {hundred}, suspended},
        {"channel-lacks", {hundred}, {}, {hundred}, reversed},
        {"channel-closed", {hundred}, {unpaid}, {unpaid}, reversed},
        {"parked", {hundred}, {}, {hundred}, parked, parking},
        {"ledger-twice", {hundred, hundred}, {hundred}, {hundred}, reversed},
        {"wrong-then-right", {hundred, ninety}, {ninety}, {ninety}, reversed},
        {"parked-twice", {hundred, hundred}, {}, {hundred}, parked + reversed, parking},
        {"all-at-once", {hundred, hundred}, {ninety, hundred}, {ninety}, reversed + atNinety + reversed + suspended},
        {"wrong-channel", {hundred}, {dearer}, {hundred}, reversed + Variants{
            "blue Dr 101202 100 Cr 600101 100",
            "blue Dr 600102 100 Cr 101202 100",
            "blue Dr 101202 99.20 Dr 660301 0.80 Cr 600101 100",
            "blue Dr 600102 100 Cr 101202 99.20 Cr 660301 0.80"}, {}, true},
    };
    // clang-format on
}

} // namespace

const std::vector<TableRow>& voucherTable() {
    static const std::vector<TableRow> rows = tableRows();
    return rows;
}

void addRecords(Exports& exports, const Key& key, const TableRow& row, int sign) {
    const PerSource<const Rows*> given{{&row.ledger, &row.channel, &row.orders}};
    for (const Source source : allSources) {
        for (Row record : *given[source]) {
            record.gross *= sign;
            record.fee *= sign;
            exports.add(row.paidThroughOtherFeed && source == Source::Channel ? key.inOtherFeed() : key, source,
                        record);
        }
    }
}

} // namespace recondesk::test
