#include "workflow/Demo.h"

#include "workflow/DemoFiles.h"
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

Result<> tellStory(const std::string& workspace, const QTemporaryDir& folder, Instant now, Progress& progress) {
    RD_TRY(const Calendar calendar, Calendar::inZone(FeedSettings().timeZone));
    const auto story = demoStory(calendar.dayOf(now) + -demoDays, calendar);
    progress.begin(Progress::Stage::Matching, story.size());

    Instant storyTime = now;
    const std::string password(demoPassword);
    const std::vector<User> users = demoUsers();
    RD_TRY(Session session, Session::create(workspace, users.front().name, password, [&] { return storyTime; }));
    for (const User& user : std::span(users).subspan(1)) {
        RD_CHECK(addUser(session, user.name, password, user.roles));
    }
    RD_TRY(const Feed weChat, addFeed(session, "微信支付 WeChat Pay"));
    RD_TRY(const Feed alipay, addFeed(session, "支付宝 Alipay"));

    constexpr Instant nineOClock = Instant{9} * 3600;
    for (const DemoRun& run : story) {
        RD_CHECK(progress.stopIfCancelled());
        RunRequest request{
            .feedId = (run.channel == DemoChannel::WeChat ? weChat : alipay).id, .from = run.day, .to = run.day};
        for (const Source source : allSources) {
            RD_TRY(request.paths[source].emplace_back(), write(folder, run.files[source]));
        }
        storyTime = std::min(now, calendar.startOf(run.runOn) + nineOClock + 60 * (&run - story.data()));
        Progress ofTheRun;
        RD_CHECK(reconcile(session, request, ofTheRun));
        progress.advance();
    }
    return {};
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
