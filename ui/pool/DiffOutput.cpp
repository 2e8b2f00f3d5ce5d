#include "pool/DiffOutput.h"

#include "text/DiffWords.h"
#include "text/Words.h"
#include "widgets/Forms.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "workspace/Workspace.h"

#include <QBuffer>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QSaveFile>

namespace recondesk::ui {
namespace {

Cells cellsOf(const StoredDiff& diff, const std::vector<Feed>& feeds) {
    const auto feed = std::ranges::find(feeds, diff.feedId, &Feed::id);
    return {{Words::mark(diff.reason).word},
            Cell::id(qs(diff.subject.tradeNo)),
            Cell::id(qs(diff.subject.refundNo)),
            Cell::number(qs(diff.stake.text())),
            {qs(diff.stake.currency.code())},
            {Words::name(diff.exposure)},
            {DiffWords::cause({diff.reason, diff.side, diff.causeDetail})},
            {Words::mark(diff.status).word},
            {qs(diff.day.text())},
            {feed == feeds.end() ? QString() : qs(feed->name)}};
}

} // namespace

DiffOutput::DiffOutput(const PageContext& context)
    : m_context(context), m_copying(new JobProgress(m_copy)), m_saving(new JobProgress(m_save)) {
    m_copying->setContentsMargins(12, 0, 12, 10);
    m_saving->setContentsMargins(12, 0, 12, 10);
    setLayout(vbox({m_copying, m_saving}, 0));
}

void DiffOutput::copy(const std::vector<std::int64_t>& ids) {
    const auto makeText = [rows = Rows{ids, m_context.workspace.feeds()}](workflow::Session& session,
                                                                          Progress& progress) -> Result<QString> {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        RD_CHECK(write(session, progress, rows, SheetFormat::Clipboard, buffer));
        return QString::fromUtf8(buffer.data());
    };
    m_copy.start(
        m_context.workspace.searches(), makeText, [this, count = std::ssize(ids)](const Result<QString>& text) {
            m_copying->hide();
            if (!text) {
                m_context.banner.report(text.error());
                return;
            }
            QGuiApplication::clipboard()->setText(*text);
            m_context.banner.say(Tone::Success, tr("Copied %1, ready to paste into Excel.").arg(Words::rows(count)));
        });
    m_copying->follow(tr("Copying…"));
}

void DiffOutput::exportCsv(const std::vector<std::int64_t>& ids) {
    const FileRequest request{FileRequest::SaveAs, tr("Export the list"), tr("CSV files (*.csv)"),
                              QDir::home().filePath("diffs.csv")};
    askForFiles(this, request,
                [this, ids](const QStringList& paths) { save({ids, m_context.workspace.feeds()}, paths.front()); });
}

void DiffOutput::save(const Rows& rows, const QString& path) {
    const QString shownPath = QDir::toNativeSeparators(path);
    // The file appears only once it is whole.
    const auto writeFile = [rows, path, shownPath](workflow::Session& session, Progress& progress) -> Result<> {
        QSaveFile file(path);
        if (file.open(QIODevice::WriteOnly)) {
            // Without the byte order mark, Excel reads the file in the system's own code page.
            file.write("\xEF\xBB\xBF");
            RD_CHECK(write(session, progress, rows, SheetFormat::Csv, file));
            if (file.commit()) {
                return {};
            }
        }
        return failIn(shownPath.toStdString(), ErrorCode::FileUnwritable, {file.errorString().toStdString()});
    };
    const auto tell = [this, count = std::ssize(rows.ids), shownPath](const Result<>& written) {
        m_saving->hide();
        if (written) {
            m_context.banner.say(Tone::Success, tr("Exported %1 to %2.").arg(Words::rows(count), shownPath));
        } else {
            m_context.banner.report(written.error());
        }
    };
    m_save.start(m_context.workspace.longJobs(), writeFile, tell);
    m_saving->follow(tr("Exporting…"));
}

Result<> DiffOutput::write(workflow::Session& session, Progress& progress, const Rows& rows, SheetFormat format,
                           QIODevice& device) {
    const Cells header{{tr("Type")},     {tr("Trade number")},  {tr("Refund number")}, {tr("At stake")},
                       {tr("Currency")}, {tr("Long or short")}, {tr("Cause")},         {tr("Status")},
                       {tr("Day")},      {tr("Feed")}};
    device.write(sheetLine(header, format).toUtf8());
    progress.begin(Progress::Stage::Reading, rows.ids.size());
    for (std::span rest(rows.ids); !rest.empty();) {
        RD_CHECK(progress.stopIfCancelled());
        const std::size_t batch = std::min<std::size_t>(rest.size(), 2000);
        RD_TRY(const auto diffs, workflow::diffsById(session, rest.first(batch)));
        for (const StoredDiff& diff : diffs) {
            device.write(sheetLine(cellsOf(diff, rows.feeds), format).toUtf8());
        }
        rest = rest.subspan(batch);
        progress.advance(batch);
    }
    return {};
}

} // namespace recondesk::ui
