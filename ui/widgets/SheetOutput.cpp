#include "widgets/SheetOutput.h"

#include "shell/Commands.h"
#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/Forms.h"
#include "widgets/IdTable.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "workflow/WholeFile.h"
#include "workspace/Workspace.h"

#include <QBuffer>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>

namespace recondesk::ui {
namespace {

Result<> writeSheet(workflow::Session& session, Progress& progress, const Sheet& sheet, SheetFormat format,
                    QIODevice& device) {
    device.write(sheetLine(sheet.header, format).toUtf8());
    progress.begin(Progress::Stage::Reading, sheet.ids.size());
    for (std::span rest(sheet.ids); !rest.empty();) {
        RD_CHECK(progress.stopIfCancelled());
        const std::size_t batch = std::min<std::size_t>(rest.size(), 2000);
        RD_TRY(const auto rows, sheet.rowsOf(session, rest.first(batch)));
        for (const Cells& row : rows) {
            device.write(sheetLine(row, format).toUtf8());
        }
        rest = rest.subspan(batch);
        progress.advance(batch);
    }
    return {};
}

} // namespace

SheetOutput::SheetOutput(const PageContext& context)
    : m_context(context), m_copying(new JobProgress(m_copy)), m_saving(new JobProgress(m_save)) {
    m_copying->setContentsMargins(12, 0, 12, 10);
    m_saving->setContentsMargins(12, 0, 12, 10);
    setLayout(vbox({m_copying, m_saving}, 0));
}

QBoxLayout* SheetOutput::tools(IdTable* table, const QString& area, const QString& fileName,
                               const std::function<Sheet(const std::vector<std::int64_t>& ids)>& sheetOf) {
    QAction* copying =
        m_context.commands.add(table, {area + ".copy", tr("Copy the selected rows for Excel"), {"Ctrl+C"}, true},
                               [=, this] { copy(sheetOf(table->chosenIds())); });
    QAction* saving = m_context.commands.add(table, {area + ".export", tr("Export the list as CSV…"), {"Ctrl+S"}},
                                             [=, this] { exportCsv(sheetOf(table->ids()), fileName); });
    connect(table, &IdTable::selectionEdited, this, [=] {
        copying->setEnabled(!table->ids().empty());
        saving->setEnabled(!table->ids().empty());
    });
    return hbox({new Button(copying, tr("Copy"), Button::Outlined, Icon::Copy),
                 new Button(saving, tr("Export"), Button::Outlined, Icon::Download)});
}

void SheetOutput::copy(const Sheet& sheet) {
    const auto makeText = [sheet](workflow::Session& session, Progress& progress) -> Result<QString> {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        RD_CHECK(writeSheet(session, progress, sheet, SheetFormat::Clipboard, buffer));
        return QString::fromUtf8(buffer.data());
    };
    m_copy.start(
        m_context.workspace.searches(), makeText, [this, count = std::ssize(sheet.ids)](const Result<QString>& text) {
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

void SheetOutput::exportCsv(const Sheet& sheet, const QString& fileName) {
    askForCsv(this, tr("Export the list"), fileName, [this, sheet](const QString& path) { save(sheet, path); });
}

void SheetOutput::save(const Sheet& sheet, const QString& path) {
    const auto writeFile = [sheet, path](workflow::Session& session, Progress& progress) {
        return writeWhole(path, [&](QIODevice& file) {
            // Without the byte order mark, Excel reads the file in the system's own code page.
            file.write("\xEF\xBB\xBF");
            return writeSheet(session, progress, sheet, SheetFormat::Csv, file);
        });
    };
    const auto tell = [this, count = std::ssize(sheet.ids), path](const Result<>& written) {
        m_saving->hide();
        if (written) {
            m_context.banner.say(Tone::Success,
                                 tr("Exported %1 to %2.").arg(Words::rows(count), QDir::toNativeSeparators(path)));
        } else {
            m_context.banner.report(written.error());
        }
    };
    m_save.start(m_context.workspace.longJobs(), writeFile, tell);
    m_saving->follow(tr("Exporting…"));
}

Result<> writeWhole(const QString& path, const std::function<Result<>(QIODevice&)>& write) {
    return workflow::writeWhole(QDir::toNativeSeparators(path).toStdString(), write);
}

void askForCsv(QWidget* parent, const QString& title, const QString& fileName,
               const std::function<void(const QString& path)>& chosen) {
    askForFiles(parent,
                {FileRequest::SaveAs, title, SheetOutput::tr("CSV files (*.csv)"), QDir::home().filePath(fileName)},
                [chosen](const QStringList& paths) { chosen(paths.front()); });
}

} // namespace recondesk::ui
