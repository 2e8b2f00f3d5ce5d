#pragma once

#include "domain/Audit.h"
#include "domain/Diff.h"
#include "domain/Feed.h"

namespace recondesk {

struct WorkingHours {
    std::string timeZone = "Asia/Shanghai"; ///< Also dates the vouchers.
    int weekdays = 0b0011111;               ///< The lowest bit is Monday.
    int startMinute = 9 * 60;
    int endMinute = 18 * 60;
};

/// The root causes that every workspace has.
inline constexpr auto builtInCauses =
    std::to_array<std::string_view>({"lost_order", "duplicate", "program_bug", "channel_problem", "timing", "other"});

/// When alerts are raised. 0 turns one off.
struct AlertLimits {
    int rateFactor = 3;            ///< A day's diff rate is this many times the recent one.
    int quietDays = 30;            ///< Days in a row with trades and without a diff.
    int outboxHours = 24;          ///< An approved entry has not been handed over.
    int statementMinute = 10 * 60; ///< By this time of the next day, a due day must have been run.
};

/// Deadlines and limits. Minutes are working minutes, but for the idle lock's; 0 stands for none.
struct Policy {
    WorkingHours hours;
    std::array<int, allDiffTypes.size()> ticketMinutes{30, 60, 15, 0, 0};
    int approvalMinutes = 120;
    int suspenseDays = 30;
    int idleMinutes = 15;
    int cleanDays = 3;   ///< In a row, for the books to have converged.
    int sampleSize = 10; ///< Matched trades that a run draws for a person to check.
    AlertLimits alerts;
    /// One per currency. Once there is any, a currency without one always needs two approvers.
    std::vector<Money> twoApproversAbove;
    std::vector<std::string> moreCauses;
};

enum class ExportField : std::uint8_t {
    Text, ///< The column's fixed text.
    Date,
    Period,
    Number,
    Sequence, ///< The number within the period, in digits.
    Line,
    Summary,
    Account,
    AccountName,
    Debit,
    Credit,
    Currency,
    Colour,
    TradeNo,
    RefundNo,
    Feed,
    Attachments,
    Preparer,
    Approver,
    Key, ///< The idempotency key.
};

struct ExportColumn {
    std::string header;
    ExportField field{};
    std::string text;
};

/// How vouchers are written for the real ledger: a CSV row for each line.
struct ExportTemplate {
    std::vector<ExportColumn> columns;
    bool header = true;
    bool gbk = false; ///< GB 18030, where the default is UTF-8 with a byte order mark.
};

struct Settings {
    std::int64_t version = 0; ///< Goes up with each change.
    Chart chart;
    Policy policy;
    ExportTemplate outbox;
    std::vector<Feed> feeds; ///< By name.
    Day lockedThrough;       ///< The last day that is signed off, or day 0. Like the version, it has no path.

    /// Null if there is none.
    Feed* feed(std::int64_t id);
    const Feed* feed(std::int64_t id) const;
};

/// Settings as they are stored, compared and audited: text by path. docs/settings.md lists the paths.
///
///     feed.ID.name | time_zone | currency | grace | delay_window     feed.ID.posting.ROLE
///     feed.ID.cut_off | days | last_day     feed.ID.guard.GUARD     clean_days
///     feed.ID.status.SOURCE.WORD     account.CODE.name | suspense     deadline.E1 ... E5 | approval | suspense_days
///     hours.time_zone | days | start | end     idle_minutes     two_approvers.CURRENCY     cause.TEXT
///     feed.ID.period | channel_words     sample_size     alert.rate_factor | quiet_days | outbox_hours | statement_by
///     outbox.header | encoding     outbox.column.NN.header | field | text
using SettingValues = FieldValues;

SettingValues flatten(const Settings& settings);
/// Fails with BadSettingValue, naming the path, for what cannot be read.
Result<Settings> unflatten(const SettingValues& values);
/// With its last dot.
std::string feedPath(std::int64_t feedId);
std::string statusPath(std::int64_t feedId, Source source, const std::string& word);

template <>
struct Codes<ExportField> {
    static constexpr auto all = std::to_array<std::string_view>(
        {"text",      "date",         "period",      "number",   "sequence", "line",   "summary",
         "account",   "account_name", "debit",       "credit",   "currency", "colour", "trade_no",
         "refund_no", "feed",         "attachments", "preparer", "approver", "key"});
};

} // namespace recondesk
