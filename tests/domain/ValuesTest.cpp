#include "domain/Calendar.h"
#include "domain/Money.h"
#include "support/Files.h"

namespace recondesk::test {

TEST(Money, PrintsWithItsCurrencysDecimals) {
    const auto text = [](std::int64_t minor, const char* code) {
        return Money{minor, *Currency::fromCode(code)}.text();
    };
    EXPECT_EQ(text(-5, "CNY"), "-0.05");
    EXPECT_EQ(text(0, "USD"), "0.00");
    EXPECT_EQ(text(500, "JPY"), "500");
    EXPECT_EQ(text(1234, "KWD"), "1.234");
    EXPECT_EQ(text(INT64_MAX, "EUR"), "92233720368547758.07");
    EXPECT_FALSE(Currency::fromCode("Y A"));
    EXPECT_FALSE(Currency::fromCode("cny"));
}

TEST(Money, SumsKeepCurrenciesApartAndRefuseOverflow) {
    MoneySums sums;
    sums.add({INT64_MAX, {}});
    sums.add({7, *Currency::fromCode("AUD")});
    EXPECT_EQ(must(sums.totals()), (std::vector<Money>{{7, *Currency::fromCode("AUD")}, {INT64_MAX, {}}}));
    sums.add({1, {}});
    EXPECT_EQ(errorOf(sums.totals()).code, ErrorCode::Overflow);
}

TEST(Day, ReadsOnlyRealDates) {
    EXPECT_EQ((must(Day::parse("2028-02-28")) + 1).text(), "2028-02-29");
    for (const char* text : {"2026-02-29", "2026-9-14", "2026-13-01", "14/09/2026", "", "2026-09-1x"}) {
        EXPECT_EQ(errorOf(Day::parse(text)).code, ErrorCode::BadDay) << text;
    }
}

TEST(Calendar, FollowsDaylightSaving) {
    const Calendar newYork = must(Calendar::inZone("America/New_York"));
    const Day spring = must(Day::parse("2026-03-08"));
    const Day autumn = must(Day::parse("2026-11-01"));
    EXPECT_EQ(newYork.spanOf(spring).end - newYork.spanOf(spring).begin, 23 * 3600);
    EXPECT_EQ(newYork.spanOf(autumn).end - newYork.spanOf(autumn).begin, 25 * 3600);
    EXPECT_EQ(newYork.isoText(newYork.fromLocal(autumn.number * secondsPerDay + 5400)), "2026-11-01T01:30:00-04:00");
    EXPECT_EQ(newYork.dayOf(newYork.startOf(autumn + 1) - 1), autumn);
    EXPECT_EQ(errorOf(Calendar::inZone("Mars/Olympus")).code, ErrorCode::BadTimeZone);
}

} // namespace recondesk::test
