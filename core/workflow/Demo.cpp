#include "workflow/Demo.h"

#include "workflow/Books.h"
#include "workflow/Browse.h"
#include "workflow/Deciding.h"
#include "workflow/DemoFiles.h"
#include "workflow/Handlers.h"
#include "workflow/Outbox.h"
#include "workflow/Proposing.h"
#include "workflow/Reconcile.h"
#include "workflow/Setup.h"
#include "workflow/Users.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>

#include <span>

namespace recondesk::workflow {
namespace {

Result<std::string> write(const QTemporaryDir& folder, const DemoFile& demoFile) {
    QFile file(folder.filePath(QString::fromStdString(demoFile.name)));
    const auto size = std::ssize(demoFile.text);
    if (!file.open(QFile::WriteOnly) || file.write(demoFile.text.data(), size) != size || !file.flush()) {
        return failIn(file.fileName().toStdString(), ErrorCode::FileUnwritable, {file.errorString().toStdString()});
    }
    return file.fileName().toStdString();
}

enum class Reached : std::uint8_t { Noted, Proposed, Approved };

/// Work on a feed's open diffs of one cause.
struct Chore {
    DemoChannel channel{};
    Cause cause;
    Reached reached{};
    const char* rootCause = "";
    const char* note = "";
    std::size_t count = 1;
};

using enum DemoChannel;
using enum Source;

/// Leaves two vouchers posted, two waiting for the supervisor, and two tickets in hand.
// clang-format off
const auto morningChores = std::to_array<Chore>({
    {WeChat, {Reason::Fee}, Reached::Approved, "program_bug",
     "新网关的手续费进位有误。The new gateway rounded the fee wrongly."},
    {Alipay, {Reason::Missing, {Ledger}}, Reached::Approved, "lost_order",
     "支付回调丢失，款项已到账。The callback was lost; the money is in."},
    {WeChat, {Reason::Duplicate, {Channel}}, Reached::Proposed, "duplicate",
     "顾客重复支付，待退款。The customer paid twice."},
    {Alipay, {Reason::Duplicate, {Ledger}}, Reached::Proposed, "duplicate",
     "重试导致重复入账。A retry booked it twice."},
    {WeChat, {Reason::Amount, {Ledger}}, Reached::Noted, "", "已向门店索取小票。Asked the shop for the receipt."},
    {WeChat, {Reason::Missing, {Channel}}, Reached::Noted, "", "已提交渠道工单。Asked the channel about it."},
});

const auto afternoonChores = std::to_array<Chore>({
    {WeChat, {Reason::Amount, {Ledger}}, Reached::Approved, "program_bug",
     "小票与渠道一致。The receipt agrees with the channel."},
    {WeChat, {Reason::Missing, {Channel}}, Reached::Approved, "channel_problem",
     "渠道确认未收到此款。The channel never received it."},
    {WeChat, {Reason::Status, {Ledger}, "PENDING/PAID/PAID"}, Reached::Approved, "program_bug",
     "回调超时，款项已到账。The callback timed out; the money is in.", 2},
    {Alipay, {Reason::Amount, {Upstream}}, Reached::Approved, "other",
     "订单系统多减了优惠。The order system took a discount off twice."},
});

/// Leaves a voucher in the outbox, and open only the amount that was booked in fen.
const auto lastChores = std::to_array<Chore>({
    {WeChat, {Reason::Missing, {Ledger}}, Reached::Approved, "lost_order",
     "切换网关时丢单。The order was lost in the change of gateway."},
});
// clang-format on

/// The demo's people at work, on a clock of their own that stops short of the real one.
struct Team {
    Session& clerk;
    Session& supervisor;
    std::array<std::int64_t, 2> feedIds; ///< By channel.
    const QTemporaryDir& folder;
    const Calendar& calendar;
    Progress& progress;
    Instant& time;
    Instant now;

    std::int64_t feedOf(DemoChannel channel) const { return feedIds.at(static_cast<std::size_t>(channel)); }

    Result<> run(std::span<const DemoRun> runs) {
        constexpr Instant anHour = 3600;
        for (const auto& [channel, days, runOn, files] : runs) {
            RD_CHECK(progress.stopIfCancelled());
            RunRequest request{.feedId = feedOf(channel), .from = days.from, .to = days.to};
            for (const Source source : allSources) {
                RD_TRY(request.paths[source].emplace_back(), write(folder, files[source]));
            }
            time = std::max(time + 60, std::min(now - anHour, calendar.startOf(runOn) + 9 * anHour));
            Progress ofTheRun;
            RD_CHECK(reconcile(clerk, request, ofTheRun));
            RD_CHECK(runHandlers(clerk));
            progress.advance();
        }
        return {};
    }

    Result<> work(std::span<const Chore> chores) {
        constexpr Instant aFewMinutes = 200;
        for (const auto& [channel, cause, reached, rootCause, note, count] : chores) {
            RD_TRY(const auto ids, diffIds(clerk, {.feedId = feedOf(channel), .cause = cause}));
            for (std::size_t index = 0; index < count; ++index) {
                const std::array diff{Target{ids.at(index)}};
                RD_CHECK(only(claim(clerk, diff)));
                time += aFewMinutes;
                RD_CHECK(only(reached == Reached::Noted ? addNote(clerk, diff, {note})
                                                        : propose(clerk, diff, {}, rootCause, {note})));
                time += aFewMinutes;
                RD_CHECK(reached == Reached::Approved ? approveAll() : Result<>());
            }
        }
        return {};
    }

    Result<> approveAll() {
        RD_TRY(const auto pending, proposalIds(supervisor, {.statuses = {ProposalStatus::Pending}}));
        for (const std::int64_t id : pending) {
            RD_CHECK(only(approve(supervisor, {&id, 1})));
        }
        return {};
    }

    Result<> emptyOutbox() {
        RD_CHECK(handOver(clerk, OutboxPart::Vouchers, folder.filePath("vouchers.csv").toStdString()));
        RD_CHECK(handOver(clerk, OutboxPart::Requests, folder.filePath("requests.csv").toStdString()));
        return {};
    }
};

Result<> tellStory(const std::string& workspace, const QTemporaryDir& folder, Instant now, DemoEnd end,
                   Progress& progress) {
    RD_TRY(const Calendar calendar, FeedSettings().calendar());
    const bool whole = end == DemoEnd::OneFixShort;
    const Day today = calendar.dayOf(now);
    const Day first = today + -(whole ? demoDays : demoBusyDays);
    const DemoStory story = demoStory(first, calendar);
    progress.begin(Progress::Stage::Matching, story.upToBusyMorning.size() + (whole ? 1 + story.lastDays.size() : 0));

    Instant time = calendar.startOf(first);
    const Clock clock = [&] { return time; };
    const std::string password(demoPassword);
    const std::vector<User> users = demoUsers();
    RD_TRY(Session clerk, Session::create(workspace, users.front().name, password, clock));
    for (const User& user : std::span(users).subspan(1)) {
        RD_CHECK(addUser(clerk, user.name, password, user.roles));
    }
    RD_TRY(Session supervisor, Session::signIn(workspace, users.at(1).name, password, clock));
    // No later day falls due, so the demo can be finished on any day.
    const FeedSettings settings{.lastDay = today + -1};
    RD_TRY(const Feed weChat, addFeed(clerk, "微信支付 WeChat Pay", settings));
    RD_TRY(const Feed alipay, addFeed(clerk, "支付宝 Alipay", settings));

    Team team{clerk, supervisor, {weChat.id, alipay.id}, folder, calendar, progress, time, now};
    RD_CHECK(team.run(story.upToBusyMorning));
    RD_CHECK(team.work(morningChores));
    if (!whole) {
        return {};
    }
    RD_CHECK(team.run({&story.lastCorrection, 1}));
    RD_CHECK(team.work(afternoonChores));
    RD_CHECK(team.emptyOutbox());
    RD_CHECK(team.run(story.lastDays));
    return team.work(lastChores);
}

} // namespace

std::vector<User> demoUsers() {
    return {{1, "Li Na 李娜", {Role::Admin, Role::Operator}},
            {2, "Wang Wei 王伟", {Role::Supervisor}},
            {3, "Chen Jing 陈静", {Role::Auditor}}};
}

Result<> createDemo(const std::string& path, Progress& progress, const Clock& clock, DemoEnd end) {
    const QFileInfo target(QString::fromStdString(path));
    if (target.exists()) {
        return failIn(path, ErrorCode::WorkspaceExists);
    }
    QDir().mkpath(target.absolutePath());
    const QTemporaryDir folder(target.absoluteFilePath() + "-making-XXXXXX");
    if (!folder.isValid()) {
        return failIn(path, ErrorCode::FileUnwritable, {folder.errorString().toStdString()});
    }
    QFile made(folder.filePath("workspace"));
    RD_CHECK(tellStory(made.fileName().toStdString(), folder, clock(), end, progress));
    if (!made.rename(target.absoluteFilePath())) {
        return failIn(path, ErrorCode::FileUnwritable, {made.errorString().toStdString()});
    }
    return {};
}

} // namespace recondesk::workflow
