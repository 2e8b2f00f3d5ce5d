#include "reporting/AuditorPack.h"

#include "reporting/ZipWriter.h"
#include "store/AuditLog.h"
#include "store/Bytes.h"
#include "store/Inputs.h"
#include "store/Runs.h"
#include "store/SignOffs.h"
#include "workflow/ReportBasis.h"
#include "workflow/Reports.h"
#include "workflow/WholeFile.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <set>

namespace recondesk::reporting {
namespace {

/// A file that was made for the pack.
class SpooledFile : public ByteSource {
public:
    explicit SpooledFile(const QString& path) : m_file(path) { std::ignore = m_file.open(QIODevice::ReadOnly); }

    std::uint64_t size() const override { return m_file.size(); }
    Result<> read(std::uint64_t offset, std::size_t length, char* into) const override {
        const auto wanted = static_cast<qint64>(length);
        return m_file.seek(static_cast<qint64>(offset)) && m_file.read(into, wanted) == wanted
                   ? Result<>()
                   : fail(ErrorCode::FileUnreadable, {m_file.errorString().toStdString()});
    }

private:
    mutable QFile m_file;
};

/// An imported name, as one that every system can unpack, and only into its own folder.
std::string memberName(const std::string& name) {
    static const QRegularExpression unsafe(R"([\p{C}/\\:*?"<>|]|[. ]$)");
    constexpr qsizetype longest = 60;
    QString end = QString::fromStdString(name).right(longest);
    end.remove(0, !end.isEmpty() && end.front().isLowSurrogate() ? 1 : 0);
    return end.replace(unsafe, "_").toStdString();
}

QByteArray jsonLine(const store::ChainLink& link) {
    const auto text = QString::fromStdString;
    const QJsonObject object{{"id", qint64{link.id}},       {"time", qint64{link.time}},
                             {"user", text(link.userName)}, {"rule", text(link.rule)},
                             {"action", text(link.action)}, {"object", text(link.object)},
                             {"label", text(link.label)},   {"object_id", qint64{link.objectId}},
                             {"why", text(link.why)},       {"changes", text(link.changes)},
                             {"hash", text(link.hash)},     {"previous_hash", text(link.previousHash)}};
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

class PackMaker {
public:
    PackMaker(workflow::Session& session, const PackRequest& request, Progress& progress)
        : m_session(session), m_database(session.database()), m_request(request), m_progress(progress) {}

    Result<Pack> make() {
        if (!m_folder.isValid()) {
            return fail(ErrorCode::FileUnwritable, {m_folder.errorString().toStdString()});
        }
        RD_CHECK(addReports());
        RD_CHECK(m_database.snapshot([&] { return addRecords(); }));
        RD_CHECK(add("SHA256SUMS", [&](QIODevice& file) -> Result<> {
            for (const ZipMember& member : m_members) {
                file.write(QByteArray::fromStdString(member.sha256 + "  " + member.name + '\n'));
            }
            return {};
        }));
        RD_CHECK(writeZip(m_request.path, m_members, m_session.now(), m_progress));
        return Pack{std::ssize(m_members), m_head.hash};
    }

private:
    using Write = std::function<Result<>(QIODevice&)>;
    using TakeRow = std::function<void(const ReportCells&)>;

    Result<> add(const std::string& name, const Write& write) {
        const QString path = m_folder.filePath(QString::number(m_members.size()));
        RD_CHECK(workflow::writeWhole(path.toStdString(), write));
        const SpooledFile made(path);
        RD_TRY(std::string sha256, store::sha256Of(made, m_progress));
        m_members.push_back(
            {name, made.size(), std::move(sha256), [path] { return std::make_shared<const SpooledFile>(path); }});
        return {};
    }

    Result<> addCsv(const std::string& name, const std::vector<ReportColumn>& columns,
                    const std::function<Result<>(const TakeRow&)>& rows) {
        return add(name, [&](QIODevice& file) {
            file.write(byteOrderMark + csvLine(m_words, headerOf(columns)));
            return rows([&](const ReportCells& cells) { file.write(csvLine(m_words, cells)); });
        });
    }

    /// Gives its name in the pack. A file that several runs took is there once.
    std::string addKept(const std::string& folder, const std::string& name, const std::string& sha256,
                        std::uint64_t size) {
        const auto [kept, isNew] =
            m_kept.try_emplace(sha256, folder + '/' + sha256.substr(0, 16) + '-' + memberName(name));
        if (isNew) {
            m_members.push_back(
                {kept->second, size, sha256, [this, sha256] { return store::openInput(m_database, sha256); }});
        }
        return kept->second;
    }

    Result<> addReport(const std::string& stem, ReportKind kind, DayRange days, const ReportWriter& writePdf) {
        RD_TRY(const Report report, workflow::report(m_session, {kind, days, m_request.feedId}));
        for (const auto& format : {std::pair<const char*, ReportWriter>{".csv", writeCsv},
                                   {".xlsx", writeXlsx},
                                   {".pdf", checkFitsPdf(report) ? writePdf : nullptr}}) {
            if (format.second) {
                RD_CHECK(
                    add(stem + format.first, [&](QIODevice& file) { return format.second(report, file, m_progress); }));
            }
        }
        return {};
    }

    Result<> addReports() {
        const DayRange days = m_request.days;
        for (const std::string_view code : Codes<ReportKind>::all) {
            RD_CHECK(addReport("reports/" + std::string(code), *fromCode<ReportKind>(code), days, m_request.writePdf));
        }
        RD_TRY(const auto runs, store::runs(m_database, m_request.feedId));
        std::set<Day> runDays;
        for (const Run& run : runs) {
            if (isMonth(days) && days.contains(run.day) && runDays.insert(run.day).second) {
                RD_CHECK(
                    addReport("days/" + run.day.text() + "-proof", ReportKind::Proof, {run.day, run.day}, nullptr));
            }
        }
        return {};
    }

    Result<> addRecords() {
        RD_TRY(const auto basis, workflow::ReportBasis::load(m_session));
        const workflow::ReportScope scope{m_request.days, m_request.feedId};
        std::set<std::int64_t> diffIds;
        RD_CHECK(addCsv("diffs.csv", workflow::diffColumns(), [&](const TakeRow& take) {
            return forEachDiff(basis, scope, [&](const StoredDiff& diff, const store::DiffFate& fate) {
                diffIds.insert(diff.id);
                take(diffCells(basis, diff, fate));
                return m_progress.stopIfCancelled();
            });
        }));
        RD_CHECK(addCsv("inputs.csv",
                        {{"feed"}, {"date"}, {"run"}, {"state"}, {"source"}, {"file"}, {"path"}, {"hash"}},
                        [&](const TakeRow& take) { return addInputs(basis, scope, take); }));
        RD_CHECK(addCsv("attachments.csv", {{"diff"}, {"trade_no"}, {"user"}, {"time"}, {"file"}, {"path"}, {"hash"}},
                        [&](const TakeRow& take) { return addAttachments(basis, diffIds, take); }));
        RD_CHECK(addTrail(basis));
        RD_TRY(m_head, store::chainHead(m_database));
        return add("head.txt", [&](QIODevice& file) -> Result<> {
            file.write(QByteArray::fromStdString(m_head.hash + "  " + std::to_string(m_head.id) + "  " +
                                                 basis.calendar.isoText(basis.now) + '\n'));
            return {};
        });
    }

    Result<> addInputs(const workflow::ReportBasis& basis, const workflow::ReportScope& scope, const TakeRow& take) {
        for (const Run& run : basis.runs) {
            if (!scope.covers(run.feedId) || !scope.days.contains(run.day)) {
                continue;
            }
            const bool replaced = !run.current && run.kind != RunKind::Held;
            RD_TRY(const auto files, store::filesOf(m_database, run.id));
            for (const store::StoredFile& file : files) {
                const auto list = [&](const std::string& name, const std::string& sha256, std::uint64_t size) {
                    take({basis.settings.feed(run.feedId)->name, run.day, run.id,
                          replaced ? ReportCell::term("replaced") : ReportCell::term("run", run.kind),
                          ReportCell::term("source", file.source), file.name, addKept("inputs", name, sha256, size),
                          ReportCell::id(sha256)});
                };
                // What is stored is unpacked, whatever the file was called.
                const std::string name = file.name.substr(0, file.name.size() - (file.name.ends_with(".gz") ? 3 : 0));
                list(file.originalSha256.empty() ? name : name + ".csv", file.sha256, file.size);
                if (!file.originalSha256.empty()) {
                    RD_TRY(const auto original, store::openInput(m_database, file.originalSha256));
                    list(name, file.originalSha256, original->size());
                }
            }
        }
        return {};
    }

    Result<> addAttachments(const workflow::ReportBasis& basis, const std::set<std::int64_t>& diffIds,
                            const TakeRow& take) {
        RD_TRY(const auto ids,
               store::auditIds(m_database, {.object = AuditObject::Diff, .action = AuditAction::Attached}));
        RD_TRY(const auto rows, store::auditRows(m_database, ids));
        for (const AuditRow& row : rows) {
            if (diffIds.contains(row.objectId)) {
                const std::string path = addKept("attachments", row.after("file"), row.after("sha256"),
                                                 QByteArray::fromStdString(row.after("size")).toULongLong());
                take({row.objectId, ReportCell::id(row.label), row.userName, basis.time(row.time), row.after("file"),
                      path, ReportCell::id(row.after("sha256"))});
            }
        }
        return {};
    }

    /// An unbroken stretch of the chain, of every feed, so that each hash can be recomputed.
    Result<> addTrail(const workflow::ReportBasis& basis) {
        RD_TRY(auto stretch, store::auditStretch(m_database, m_request.days, basis.spanOf(m_request.days)));
        RD_TRY(const auto signOffs, store::signOffRows(m_database));
        for (const store::SignOffRow& row : signOffs) {
            if (m_request.days.contains(row.days.from) && m_request.days.contains(row.days.to)) {
                stretch = {stretch.first == 0 ? row.signedIn : stretch.first,
                           std::max({stretch.second, row.signedIn, row.reopenedIn})};
            }
        }
        const auto forEachLink = [&](const std::function<void(const store::ChainLink&)>& take) -> Result<> {
            constexpr std::int64_t page = 5000;
            for (std::int64_t last = std::max<std::int64_t>(0, stretch.first - 1); last < stretch.second;
                 last += page) {
                RD_TRY(const auto links, store::linksAfter(m_database, last, std::min(page, stretch.second - last)));
                std::ranges::for_each(links, take);
                RD_CHECK(m_progress.stopIfCancelled());
            }
            return {};
        };
        RD_CHECK(add("audit.jsonl", [&](QIODevice& file) {
            return forEachLink([&](const store::ChainLink& link) { file.write(jsonLine(link)); });
        }));
        const std::vector<ReportColumn> columns{{"id"},    {"time"}, {"user"},    {"action"}, {"object"},
                                                {"label"}, {"note"}, {"changes"}, {"hash"}};
        return addCsv("audit.csv", columns, [&](const TakeRow& take) {
            return forEachLink([&](const store::ChainLink& link) {
                take({link.id, basis.time(link.time), link.userName + link.rule,
                      ReportCell::term("action." + link.action), link.object + ' ' + std::to_string(link.objectId),
                      ReportCell::id(link.label), link.why, link.changes, ReportCell::id(link.hash)});
            });
        });
    }

    workflow::Session& m_session;
    store::Database& m_database;
    const PackRequest& m_request;
    Progress& m_progress;
    ReportText m_words;
    QTemporaryDir m_folder;
    std::vector<ZipMember> m_members;
    std::map<std::string, std::string> m_kept; ///< Names in the pack, by hash.
    store::ChainHead m_head;
};

} // namespace

Result<Pack> writePack(workflow::Session& session, const PackRequest& request, Progress& progress) {
    if (!QString::fromStdString(request.path).endsWith(".zip", Qt::CaseInsensitive)) {
        return failIn(request.path, ErrorCode::UnknownFileType, {".zip"});
    }
    return PackMaker(session, request, progress).make();
}

} // namespace recondesk::reporting
