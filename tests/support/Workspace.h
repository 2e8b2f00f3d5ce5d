#pragma once

#include "store/Database.h"
#include "support/Files.h"
#include "workflow/Browse.h"
#include "workflow/Reconcile.h"
#include "workflow/Setup.h"
#include "workflow/Users.h"

namespace recondesk::test {

/// "trade/refund type reason sides amount", without the empty parts.
std::string textOf(const Diff& diff);

inline constexpr auto plainHeader = "trade_no,amount,time,status,channel_trade_no,refund_no\n";

/// A plain file from rows like "A 10.00 14T10:00 PAID serial refund", in September 2026 unless they have a
/// whole date. The last three are optional.
std::string plainFile(const Lines& rows);

/// It counts on into later months.
Day september(int day);

/// For examples of a few rows, which the guards would hold.
inline FeedSettings unguarded() {
    FeedSettings settings;
    for (const Guard guard : allGuards) {
        settings.guardsOff.insert(guard);
    }
    return settings;
}

/// A new workspace with one feed, on each of the databases in turn.
class OnEachDatabase : public testing::TestWithParam<store::Engine> {
protected:
    static constexpr auto password = "correct horse";
    void SetUp() override;

    workflow::RunRequest request(int day, const Lines& ledger, const Lines& channel);
    workflow::RunOutcome run(int day, const Lines& ledger, const Lines& channel);
    std::vector<StoredDiff> diffs(const DiffFilter& filter, DiffOrder order = {});
    Lines open();
    /// Each with its status in front.
    Lines closed();
    /// Every table's count of rows.
    std::map<std::string, std::int64_t> rowCounts();

    Instant now = 1'790'000'000; ///< Monday 2026-09-21, 22:13:20 in Shanghai.
    FeedSettings feedSettings = unguarded();
    Folder folder;
    std::string location;
    std::optional<workflow::Session> session;
    Feed feed;
    Progress progress;

private:
    int m_files = 0;
};

std::string engineName(const testing::TestParamInfo<store::Engine>& info);

#define ON_EACH_DATABASE(Suite)                                                                                        \
    INSTANTIATE_TEST_SUITE_P(                                                                                          \
        , Suite, testing::Values(store::Engine::Sqlite, store::Engine::Postgres, store::Engine::MySql), engineName)

} // namespace recondesk::test
