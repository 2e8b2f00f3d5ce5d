#include "workflow/Demo.h"

#include "workflow/Browse.h"
#include "workflow/Deciding.h"
#include "workflow/DemoFiles.h"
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

/// The morning's work leaves two vouchers posted, two waiting for the supervisor, and two tickets in hand.
Result<> workTickets(Session& clerk, Session& supervisor, const Feed& weChat, const Feed& alipay, Instant& time) {
    enum class Reached : std::uint8_t { Noted, Proposed, Posted };
    struct Job {
        const Feed& feed;
        Cause cause;
        Reached reached;
        const char* rootCause;
        const char* note;
    };
    using enum Source;
    const auto jobs = std::to_array<Job>({
        {weChat,
         {Reason::Fee},
         Reached::Posted,
         "program_bug",
         "新网关的手续费进位有误。The new gateway rounded the fee wrongly."},
        {alipay,
         {Reason::Missing, {Ledger}},
         Reached::Posted,
         "lost_order",
         "支付回调丢失，款项已到账。The callback was lost; the money is in."},
        {weChat,
         {Reason::Duplicate, {Channel}},
         Reached::Proposed,
         "duplicate",
         "顾客重复支付，待退款。The customer paid twice."},
        {alipay,
         {Reason::Duplicate, {Ledger}},
         Reached::Proposed,
         "duplicate",
         "重试导致重复入账。A retry booked it twice."},
        {weChat, {Reason::Amount, {Ledger}}, Reached::Noted, "", "已向门店索取小票。Asked the shop for the receipt."},
        {weChat, {Reason::Missing, {Channel}}, Reached::Noted, "", "已提交渠道工单。Asked the channel about it."},
    });
    constexpr Instant aFewMinutes = 200;
    for (const auto& [feed, cause, reached, rootCause, note] : jobs) {
        RD_TRY(const auto ids, diffIds(clerk, {.feedId = feed.id, .cause = cause}));
        const std::array diff{Target{ids.at(0)}};
        RD_CHECK(only(claim(clerk, diff)));
        time += aFewMinutes;
        RD_TRY(const std::int64_t proposalId,
               only(reached == Reached::Noted ? addNote(clerk, diff, {note})
                                              : propose(clerk, diff, {}, rootCause, {note})));
        time += aFewMinutes;
        RD_CHECK(reached == Reached::Posted ? only(approve(supervisor, {&proposalId, 1})) : 0);
    }
    return {};
}

Result<> tellStory(const std::string& workspace, const QTemporaryDir& folder, Instant now, Progress& progress) {
    RD_TRY(const Calendar calendar, Calendar::inZone(FeedSettings().timeZone));
    const auto story = demoStory(calendar.dayOf(now) + -demoDays, calendar);
    progress.begin(Progress::Stage::Matching, story.size());

    Instant storyTime = calendar.startOf(story.front().day);
    const Clock clock = [&] { return storyTime; };
    const std::string password(demoPassword);
    const std::vector<User> users = demoUsers();
    RD_TRY(Session session, Session::create(workspace, users.front().name, password, clock));
    for (const User& user : std::span(users).subspan(1)) {
        RD_CHECK(addUser(session, user.name, password, user.roles));
    }
    RD_TRY(const Feed weChat, addFeed(session, "微信支付 WeChat Pay"));
    RD_TRY(const Feed alipay, addFeed(session, "支付宝 Alipay"));

    constexpr Instant anHour = 3600;
    constexpr Instant nineOClock = 9 * anHour;
    for (const DemoRun& run : story) {
        RD_CHECK(progress.stopIfCancelled());
        RunRequest request{
            .feedId = (run.channel == DemoChannel::WeChat ? weChat : alipay).id, .from = run.day, .to = run.day};
        for (const Source source : allSources) {
            RD_TRY(request.paths[source].emplace_back(), write(folder, run.files[source]));
        }
        storyTime = std::min(now - anHour, calendar.startOf(run.runOn) + nineOClock + 60 * (&run - story.data()));
        Progress ofTheRun;
        RD_CHECK(reconcile(session, request, ofTheRun));
        progress.advance();
    }
    RD_TRY(Session supervisor, Session::signIn(workspace, users.at(1).name, password, clock));
    return workTickets(session, supervisor, weChat, alipay, storyTime);
}

} // namespace

std::vector<User> demoUsers() {
    return {{1, "Li Na 李娜", {Role::Admin, Role::Operator}},
            {2, "Wang Wei 王伟", {Role::Supervisor}},
            {3, "Chen Jing 陈静", {Role::Auditor}}};
}

Result<> createDemo(const std::string& path, Progress& progress, const Clock& clock) {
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
    RD_CHECK(tellStory(made.fileName().toStdString(), folder, clock(), progress));
    if (!made.rename(target.absoluteFilePath())) {
        return failIn(path, ErrorCode::FileUnwritable, {made.errorString().toStdString()});
    }
    return {};
}

} // namespace recondesk::workflow
