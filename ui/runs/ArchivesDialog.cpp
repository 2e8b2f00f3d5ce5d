#include "runs/ArchivesDialog.h"

#include "text/Words.h"
#include "widgets/DialogFrame.h"
#include "widgets/Forms.h"
#include "widgets/Notices.h"
#include "widgets/Table.h"
#include "workspace/Workspace.h"

#include <QDir>

#include <ranges>

namespace recondesk::ui {

ArchivesDialog::ArchivesDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace),
      m_list(new Table(tr("Months"),
                       {{tr("Month"), 90}, {tr("State"), 160}, {tr("File")}, {tr("Size"), 100, Cell::Kind::Number}})),
      m_notice(new Banner), m_hint(new Label({}, Label::Muted, Label::Wrap)), m_progress(new JobProgress(m_work)) {
    m_list->setObjectName("months");
    QBoxLayout* buttons = hbox({Grow{m_hint}});
    const auto add = [&](const char* id, char key, Button* button, void (ArchivesDialog::*run)()) {
        addKeys(button->named(id)->onClick(this, [this, run] { (this->*run)(); }), key);
        buttons->addWidget(button);
        return button;
    };
    m_restore = add("archives.restore", 'R', new Button(tr("Restore"), Button::Outlined, Icon::Undo2),
                    &ArchivesDialog::restore);
    m_locate = add("archives.locate", 'L', new Button(tr("Locate…"), Button::Outlined, Icon::FolderOpen),
                   &ArchivesDialog::locate);
    m_archive = add("archives.create", 'A', new Button(tr("Archive…"), Button::Primary, Icon::Archive),
                    &ArchivesDialog::archive);
    frameDialog(this, tr("Archives"),
                tr("Archiving moves a signed-off month's input files out of the workspace. Its trades can still be "
                   "found and verified while the archive is at hand."),
                vbox({Grow{m_list}, divider(), padded(vbox({m_notice, buttons, m_progress}), 14, 10)}, 0), {760, 440});
    m_list->setFocus();
    connect(m_list, &Table::currentCellChanged, this, &ArchivesDialog::showOffers);
    connect(&workspace, &Workspace::changed, this, &ArchivesDialog::load);
    showOffers();
    load();
}

void ArchivesDialog::load() {
    m_load.start(m_workspace.searches(), &workflow::listArchives,
                 [this](const Result<std::vector<workflow::ArchiveEntry>>& archives) {
                     if (archives) {
                         showMonths(*archives);
                     } else {
                         m_notice->report(archives.error());
                     }
                 });
}

void ArchivesDialog::showMonths(const std::vector<workflow::ArchiveEntry>& archives) {
    Day current = chosen().firstDay;
    std::map<Day, Month> months;
    for (const Run& run : m_workspace.runs()) {
        const Day first = run.day.firstOfMonth();
        months[first] = {first, first.lastOfMonth() <= m_workspace.settings().lockedThrough};
    }
    for (const workflow::ArchiveEntry& archive : archives) {
        months[archive.firstDay] = {archive.firstDay, true, archive};
    }
    m_months.clear();
    std::vector<Cells> rows;
    for (const auto& [first, month] : std::views::reverse(months)) {
        m_months.push_back(month);
        current = current == Day() && month.signedOff ? first : current;
        const Mark state = !month.signedOff        ? Mark{Icon::LockOpen, Tone::Neutral, tr("Not signed off")}
                           : !month.archive        ? Mark{Icon::Lock, Tone::Info, tr("Signed off")}
                           : month.archive->atHand ? Mark{Icon::Archive, Tone::Success, tr("Archived")}
                                                   : Mark{Icon::CircleAlert, Tone::Danger, tr("Archive missing")};
        rows.push_back({{qs(monthText(first))}, Cell::of(state, Cell::Look::Pill)});
        if (month.archive) {
            rows.back().push_back(Cell::id(QDir::toNativeSeparators(qs(month.archive->path))));
            rows.back().push_back(
                Cell::number(QLocale().formattedDataSize(month.archive->size, 1, QLocale::DataSizeSIFormat)));
        }
    }
    m_list->setRows(rows);
    const auto found = std::ranges::find(m_months, current, &Month::firstDay);
    m_list->step(1 + static_cast<int>(found == m_months.end() ? 0 : found - m_months.begin()));
    showOffers();
}

ArchivesDialog::Month ArchivesDialog::chosen() const {
    const int row = m_list->currentIndex().row();
    return row < 0 ? Month() : m_months.at(row);
}

void ArchivesDialog::showOffers() {
    const Month month = chosen();
    const bool supervisor = m_workspace.user().mayActAs(Role::Supervisor);
    const bool missing = month.archive && !month.archive->atHand;
    for (const auto& [button, suits] : {std::pair{m_archive, month.signedOff && !month.archive},
                                        {m_locate, month.archive.has_value()},
                                        {m_restore, month.archive && !missing}}) {
        button->setVisible(supervisor && suits);
        button->setEnabled(!m_work.running());
    }
    if (!month.signedOff) {
        m_hint->setText(tr("A month can be archived once all its days are signed off."));
    } else if (!supervisor) {
        m_hint->setText(tr("A supervisor can archive a month, locate its archive, or restore it."));
    } else if (missing) {
        m_hint->setText(tr("Put the file back, or say where it is now."));
    } else {
        m_hint->setText(
            month.archive
                ? tr("Archived by %1 at %2").arg(qs(month.archive->userName), Words::moment(month.archive->time))
                : QString());
    }
    m_progress->follow();
}

void ArchivesDialog::perform(const std::function<Result<Day>(workflow::Session&, Progress&)>& work,
                             const QString& done) {
    m_notice->clear();
    m_list->setFocus();
    m_work.start(m_workspace.longJobs(), work, [this, done](const Result<Day>& month) {
        if (month) {
            m_notice->say(Tone::Success, done.arg(qs(monthText(*month))));
        } else {
            m_notice->report(month.error());
        }
        showOffers();
        m_workspace.reload();
    });
    showOffers();
}

void ArchivesDialog::archive() {
    const Day month = chosen().firstDay;
    const QFileInfo place(m_workspace.location().contains("://") ? QDir::home().filePath("recondesk")
                                                                 : m_workspace.location());
    const QString name = place.completeBaseName() + u'-' + qs(monthText(month)) + ".recondesk-archive";
    const FileRequest request{
        FileRequest::NameNew, tr("Archive %1").arg(qs(monthText(month))), {}, place.dir().filePath(name)};
    askForFiles(this, request, [this, month](const QStringList& paths) {
        perform(
            [month, path = paths.front().toStdString()](workflow::Session& session, Progress& progress) {
                return workflow::archiveMonth(session, month, path, {}, progress).transform([month] { return month; });
            },
            tr("%1 is archived. Back the file up as you do the workspace."));
    });
}

void ArchivesDialog::locate() {
    askForFiles(this, {FileRequest::OpenOne, tr("Locate an archive")}, [this](const QStringList& paths) {
        perform(
            [path = paths.front().toStdString()](workflow::Session& session, Progress& progress) {
                return workflow::locateArchive(session, path, progress);
            },
            tr("This is the archive of %1, and it is intact."));
    });
}

void ArchivesDialog::restore() {
    perform(
        [month = chosen().firstDay](workflow::Session& session, Progress& progress) {
            return workflow::restoreMonth(session, month, {}, progress).transform([month] { return month; });
        },
        tr("%1 is in the workspace again, which no longer needs its archive."));
}

} // namespace recondesk::ui
