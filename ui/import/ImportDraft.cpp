#include "import/ImportDraft.h"

#include "text/Words.h"
#include "workflow/Setup.h"
#include "workspace/Workspace.h"

#include <QRegularExpression>

namespace recondesk::ui {
namespace {

struct Channel {
    std::string_view format; ///< How its formats' names start.
    const char* name;
    const char* namePattern;
};

constexpr std::array channels{
    Channel{"wechat", QT_TRANSLATE_NOOP("Channel", "WeChat Pay"), "wechat|weixin|微信"},
    Channel{"alipay", QT_TRANSLATE_NOOP("Channel", "Alipay"), "alipay|支付宝"},
    Channel{"unionpay", QT_TRANSLATE_NOOP("Channel", "UnionPay"), "unionpay|银联"},
    Channel{"stripe", "Stripe", "stripe"},
    Channel{"adyen", "Adyen", "adyen"},
    Channel{"paypal", "PayPal", "paypal"},
};

const Channel* channelOf(const std::list<DraftFile>& files) {
    for (const DraftFile& file : files) {
        for (const Channel& channel : channels) {
            if (file.format.starts_with(channel.format) && file.source == Source::Channel) {
                return &channel;
            }
        }
    }
    return nullptr;
}

const Channel* channelNamedBy(const Feed& feed) {
    for (const Channel& channel : channels) {
        if (qs(feed.name).contains(
                QRegularExpression(channel.namePattern, QRegularExpression::CaseInsensitiveOption))) {
            return &channel;
        }
    }
    return nullptr;
}

} // namespace

std::vector<Run> heldAmong(const std::vector<workflow::RunOutcome>& outcomes) {
    std::vector<Run> held;
    for (const workflow::RunOutcome& outcome : outcomes) {
        if (outcome.run.kind == RunKind::Held) {
            held.push_back(outcome.run);
        }
    }
    return held;
}

ImportDraft::ImportDraft(Workspace& workspace) : QObject(&workspace), m_workspace(workspace) {
    connect(&workspace, &Workspace::changed, this, [this] {
        const auto isLifted = [this](const Run& held) {
            const auto stored = std::ranges::find(m_workspace.runs(), held.id, &Run::id);
            return stored != m_workspace.runs().end() && !stored->holding;
        };
        if (!m_held.empty() && std::erase_if(m_held, isLifted) > 0 && m_held.empty()) {
            clear();
        } else {
            settle();
        }
    });
}

void ImportDraft::forgetOutcome() {
    m_failure.reset();
    m_held.clear();
}

void ImportDraft::addFiles(const QStringList& paths) {
    for (const QString& path : paths) {
        const auto known = std::ranges::find(m_files, path, &DraftFile::path);
        DraftFile& file = known == m_files.end() ? m_files.emplace_back() : *known;
        file.path = path;
        inspect(file);
    }
    m_chosenDays.reset();
    forgetOutcome();
    settle();
}

void ImportDraft::readAgain() {
    for (DraftFile& file : m_files) {
        inspect(file);
    }
    forgetOutcome();
    settle();
}

void ImportDraft::remove(const QString& path) {
    m_files.remove_if([path](const DraftFile& file) { return file.path == path; });
    forgetOutcome();
    settle();
}

void ImportDraft::clear() {
    m_files.clear();
    m_chosenFeed.reset();
    m_chosenDays.reset();
    forgetOutcome();
    settle();
}

void ImportDraft::chooseSource(const QString& path, Source source) {
    if (const auto file = std::ranges::find(m_files, path, &DraftFile::path); file != m_files.end()) {
        file->source = source;
        file->sourceChosen = true;
    }
    forgetOutcome();
    settle();
}

void ImportDraft::chooseFeed(const Feed& feed) {
    m_chosenFeed = feed;
    forgetOutcome();
    settle();
}

void ImportDraft::chooseDays(DayRange days) {
    m_chosenDays = days;
    forgetOutcome();
    settle();
}

void ImportDraft::inspect(DraftFile& file) {
    file.inspection.reset();
    file.reading.start(
        m_workspace.longJobs(),
        [path = file.path.toStdString(), settings = m_readWith](Progress& progress) {
            return workflow::inspectFile(path, settings, progress);
        },
        [this, &file](const Result<workflow::FileSummary>& summary) {
            file.inspection = summary;
            file.format = summary ? summary->format : file.format;
            settle();
        });
}

void ImportDraft::settle() {
    guessSources();
    // A file's days and totals depend on the feed's zone, cut-off and currency.
    const FeedSettings settings = feed().value_or(Feed{}).settings;
    if (settings.timeZone != m_readWith.timeZone || settings.cutOffMinute != m_readWith.cutOffMinute ||
        settings.currency != m_readWith.currency) {
        m_readWith = settings;
        for (DraftFile& file : m_files) {
            inspect(file);
        }
    }
    emit changed();
}

void ImportDraft::guessSources() {
    Sources taken;
    std::vector<DraftFile*> unknown;
    for (DraftFile& file : m_files) {
        if (file.sourceChosen) {
            taken.insert(file.source);
        } else if (file.summary() != nullptr && file.summary()->source) {
            file.source = *file.summary()->source;
            taken.insert(file.source);
        } else if (file.summary() != nullptr) {
            unknown.push_back(&file);
        }
    }
    // It is mostly the channel that gives no more than totals.
    std::ranges::stable_partition(unknown, [](const DraftFile* file) { return !file->summary()->totalsOnly; });
    for (DraftFile* file : unknown) {
        const auto free = std::ranges::find_if(allSources, [taken](Source source) { return !taken.contains(source); });
        file->source = free == allSources.end() ? Source::Ledger : *free;
        taken.insert(file->source);
    }
}

std::optional<Feed> ImportDraft::feed() const {
    return m_chosenFeed ? m_chosenFeed : proposedFeed();
}

/// A feed that is named after another channel is never proposed: a bill run there would replace that channel's day.
std::optional<Feed> ImportDraft::proposedFeed() const {
    const Channel* channel = channelOf(m_files);
    std::vector<Feed> named;
    std::vector<Feed> possible;
    for (const Feed& feed : m_workspace.feeds()) {
        const Channel* its = channelNamedBy(feed);
        if (channel != nullptr && its == channel) {
            named.push_back(feed);
        }
        if (channel == nullptr || its == nullptr || its == channel) {
            possible.push_back(feed);
        }
    }
    if (const auto selected = std::ranges::find(possible, m_workspace.selectedFeed().value_or(0), &Feed::id);
        selected != possible.end()) {
        return *selected;
    }
    if (named.size() == 1 || possible.size() == 1) {
        return named.empty() ? possible.front() : named.front();
    }
    if (possible.empty() && m_workspace.loaded() && m_workspace.user().mayActAs(Role::Admin)) {
        const QString name =
            channel == nullptr ? tr("Main channel") : QCoreApplication::translate("Channel", channel->name);
        Feed made{.name = name.toStdString()};
        made.settings.cutOffMinute = channel != nullptr && channel->format == "unionpay" ? 23 * 60 : 0;
        return made;
    }
    return std::nullopt;
}

std::optional<DayRange> ImportDraft::days() const {
    std::vector<std::pair<Source, workflow::FileSummary>> summaries;
    for (const DraftFile& file : m_files) {
        if (file.summary() != nullptr) {
            summaries.emplace_back(file.source, *file.summary());
        }
    }
    return m_chosenDays ? m_chosenDays : workflow::suggestDays(summaries);
}

PerSource<std::vector<std::string>> ImportDraft::paths() const {
    PerSource<std::vector<std::string>> paths;
    for (const DraftFile& file : m_files) {
        paths[file.source].push_back(file.path.toStdString());
    }
    return paths;
}

bool ImportDraft::totalsOnly() const {
    return std::ranges::any_of(
        m_files, [](const DraftFile& file) { return file.summary() != nullptr && file.summary()->totalsOnly; });
}

QString ImportDraft::filesObstacle() const {
    Sources present;
    for (const DraftFile& file : m_files) {
        if (!file.inspection) {
            return tr("Reading the files…");
        }
        if (file.summary() == nullptr) {
            return tr("A file cannot be read yet. Set up its columns, correct it, or remove it.");
        }
        present.insert(file.source);
    }
    if (!present.contains(Source::Ledger)) {
        return tr("Add your ledger export, or mark one of these files as the ledger.");
    }
    if (!present.contains(Source::Channel)) {
        return tr("Add the channel's statement, or mark one of these files as the channel.");
    }
    return {};
}

QString ImportDraft::obstacle() const {
    if (QString ofFiles = filesObstacle(); !ofFiles.isEmpty()) {
        return ofFiles;
    }
    if (totalsOnly()) {
        return tr("A table of totals has no trades to reconcile, but its counts and sums can be compared.");
    }
    if (!feed()) {
        return m_workspace.feeds().empty() ? tr("There is no feed yet. Ask the workspace's admin to add one.")
                                           : tr("Choose the feed that these files belong to.");
    }
    return days() ? QString() : tr("These files have no rows. Choose the day that they stand for.");
}

std::vector<Run> ImportDraft::runsInRange() const {
    const std::int64_t feedId = feed().value_or(Feed{}).id;
    std::vector<Run> runs;
    if (const auto range = days()) {
        std::ranges::copy_if(m_workspace.runs(), std::back_inserter(runs), [&](const Run& run) {
            return run.current && run.feedId == feedId && run.day >= range->from && run.day <= range->to;
        });
    }
    return runs;
}

void ImportDraft::reconcile() {
    start({});
}

void ImportDraft::reconcileInstead(std::int64_t heldRunId, DayRange days) {
    m_chosenDays = days;
    start(heldRunId);
}

void ImportDraft::start(std::optional<std::int64_t> discardedRunId) {
    using Outcomes = std::vector<workflow::RunOutcome>;
    const workflow::RunRequest request{.feedId = feed()->id, .from = days()->from, .to = days()->to, .paths = paths()};
    forgetOutcome();
    const std::string note =
        tr("Its files are run for %1 instead.").arg(Words::days(request.from, request.to)).toStdString();
    m_run.start(
        m_workspace.longJobs(),
        [request, discardedRunId, note, feed = *feed()](workflow::Session& session,
                                                        Progress& progress) -> Result<Outcomes> {
            RD_CHECK(discardedRunId ? workflow::discardRun(session, *discardedRunId, {note}) : Result<>());
            workflow::RunRequest complete = request;
            if (feed.id == 0) {
                RD_TRY(const Feed made, workflow::addFeed(session, feed.name, feed.settings));
                complete.feedId = made.id;
            }
            return workflow::reconcile(session, complete, progress);
        },
        [this](const Result<Outcomes>& outcomes) {
            m_workspace.reload();
            // A new feed was made whatever came of the run, and will now be proposed by its name.
            if (m_chosenFeed && m_chosenFeed->id == 0) {
                m_chosenFeed.reset();
            }
            if (outcomes && !outcomes->empty()) {
                m_held = heldAmong(*outcomes);
                if (m_held.empty()) {
                    clear();
                } else {
                    emit changed();
                }
                emit reconciled(*outcomes);
                return;
            }
            m_failure = outcomes ? Error{ErrorCode::Cancelled} : outcomes.error();
            emit changed();
        });
    emit changed();
}

} // namespace recondesk::ui
