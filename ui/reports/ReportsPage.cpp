#include "reports/ReportsPage.h"

#include "reporting/AuditorPack.h"
#include "reports/PeriodEdit.h"
#include "reports/ReportPdf.h"
#include "reports/ReportView.h"
#include "reports/SignOffBar.h"
#include "shell/Commands.h"
#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/Forms.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "workflow/Closing.h"
#include "workspace/Workspace.h"

#include <QDir>
#include <QSettings>

namespace recondesk::ui {
namespace {

constexpr auto folderKey = "reports/folder";

} // namespace

struct ReportsPage::Loaded {
    std::shared_ptr<const Report> report;
    std::vector<SignOff> signOffs;
};

ReportsPage::ReportsPage(const PageContext& context)
    : Page(context), m_period(new PeriodEdit(context.commands)), m_signOff(new SignOffBar(context)),
      m_view(new ReportView(context)), m_saving(new JobProgress(m_save)) {
    m_saving->setContentsMargins(12, 0, 12, 10);
    QBoxLayout* choices = vbox({hbox({kinds(), Stretch{}, exports()}), hbox({m_period, 8, Grow{m_signOff}})}, 10);
    choices->itemAt(1)->layout()->setAlignment(m_period, Qt::AlignLeft);
    setLayout(vbox({padded(choices, 12, 10), m_saving, divider(), Grow{m_view}}, 0));
    setFocusProxy(m_view);
    const auto stayOnPeriod = [this] {
        m_periodChosen = true;
        m_version.reset();
        refresh();
    };
    connect(m_period, &PeriodEdit::edited, this, stayOnPeriod);
    connect(m_signOff, &SignOffBar::signing, this, stayOnPeriod);
    connect(m_signOff, &SignOffBar::versionChosen, this, [this](std::int64_t version) {
        m_periodChosen = true;
        m_version = version;
        refresh();
    });
}

QBoxLayout* ReportsPage::kinds() {
    const reporting::ReportText words;
    QBoxLayout* chips = hbox({}, 2);
    for (const std::string_view code : Codes<ReportKind>::all) {
        const ReportKind kind = *fromCode<ReportKind>(code);
        const QString digit = QString::number(m_kinds.size() + 1);
        m_kinds.push_back(context().commands.add(this,
                                                 {"reports." + qs(code), words.title(kind), {digit, "Alt+" + digit}},
                                                 [this, kind] { chooseKind(kind); }));
        m_kinds.back()->setCheckable(true);
        chips->addWidget(new Button(m_kinds.back(), words.title(kind), Button::Chip));
    }
    return chips;
}

QWidget* ReportsPage::exports() {
    Commands& commands = context().commands;
    const auto add = [&](const QString& ending, const QString& title, const QString& key, const QString& filter) {
        commands.add(this, {"reports.export." + ending, title, {key}}, [=, this] { exportReport(ending, filter); });
    };
    add("xlsx", tr("Export the report for Excel…"), "Ctrl+S", tr("Excel workbooks (*.xlsx)"));
    add("csv", tr("Export the report as CSV…"), "Ctrl+Shift+S", tr("CSV files (*.csv)"));
    add("pdf", tr("Export the report as PDF…"), "Ctrl+P", tr("PDF files (*.pdf)"));
    commands.add(this, {"reports.pack", tr("Export the period's pack for auditors…"), letterKeys('A')},
                 [this] { exportPack(); });
    Button* button = (new Button(tr("Export"), Button::Outlined, Icon::Download))->named("reports.export");
    button->setMenu(commands.menu({"reports.export.", "reports.pack"}, button));
    return button;
}

void ReportsPage::chooseKind(ReportKind kind) {
    context().banner.clear();
    m_kind = kind;
    refresh();
    setFocus();
}

workflow::ReportRequest ReportsPage::chosen() const {
    return {m_kind, m_period->period(), workspace().selectedFeed(), m_version};
}

void ReportsPage::takeOver(const Page& previous) {
    const auto& before = static_cast<const ReportsPage&>(previous);
    m_kind = before.m_kind;
    m_version = before.m_version;
    m_periodChosen = before.m_periodChosen;
    m_period->setPeriod(before.m_period->day(), isMonth(before.m_period->period()));
}

void ReportsPage::refresh() {
    if (!m_periodChosen) {
        // Until someone chooses: the last day that was run, and its month for what is counted by the month.
        const auto& runs = workspace().runs();
        m_period->setPeriod(runs.empty() ? Day{static_cast<std::int32_t>(workspace().now() / secondsPerDay)}
                                         : runs.back().day,
                            m_kind >= ReportKind::Causes);
    }
    for (int index = 0; QAction* command : m_kinds) {
        command->setChecked(index++ == static_cast<int>(m_kind));
    }
    const workflow::ReportRequest request = chosen();
    m_load.start(
        workspace().searches(),
        [request](workflow::Session& session) -> Result<Loaded> {
            RD_TRY(auto signOffs, workflow::listSignOffs(session));
            RD_TRY(Report report, workflow::report(session, request));
            return Loaded{std::make_shared<const Report>(std::move(report)), std::move(signOffs)};
        },
        [this, request](const Result<Loaded>& loaded) {
            if (!loaded) {
                m_view->presentError(loaded.error());
                return;
            }
            m_view->present(loaded->report);
            m_signOff->present(request.days, loaded->signOffs, request.version);
        });
}

void ReportsPage::askWhere(const QString& stem, const QString& ending, const QString& filter,
                           const std::function<void(const QString&)>& save) {
    if (m_save.running()) {
        context().banner.say(Tone::Warning, tr("Wait for this export to end, or cancel it."));
        return;
    }
    const QDir folder(context().settings.value(folderKey, QDir::homePath()).toString());
    const QString name = stem + u'-' + qs(periodText(m_period->period())) + u'.' + ending;
    askForFiles(this, {FileRequest::SaveAs, tr("Export"), filter, folder.filePath(name)},
                [this, save](const QStringList& paths) {
                    context().settings.setValue(folderKey, QFileInfo(paths.front()).absolutePath());
                    save(QDir::toNativeSeparators(paths.front()));
                    m_saving->follow(tr("Exporting…"));
                });
}

void ReportsPage::exportReport(const QString& ending, const QString& filter) {
    askWhere(reporting::ReportText().title(m_kind), ending, filter, [this, request = chosen()](const QString& path) {
        m_save.start(
            workspace().longJobs(),
            [request, path](workflow::Session& session, Progress& progress) -> Result<> {
                RD_TRY(const Report report, workflow::report(session, request));
                return reporting::saveReport(report, path.toStdString(), writePdf, progress);
            },
            [this, path](const Result<>& saved) { tellSaved(path, saved); });
    });
}

void ReportsPage::exportPack() {
    askWhere(tr("Auditor's pack"), "zip", tr("Zip archives (*.zip)"), [this](const QString& path) {
        const reporting::PackRequest request{m_period->period(), workspace().selectedFeed(), path.toStdString(),
                                             writePdf};
        m_save.start(
            workspace().longJobs(),
            [request](workflow::Session& session, Progress& progress) {
                return reporting::writePack(session, request, progress).transform([](const reporting::Pack&) {});
            },
            [this, path](const Result<>& saved) { tellSaved(path, saved); });
    });
}

void ReportsPage::tellSaved(const QString& path, const Result<>& saved) {
    m_saving->hide();
    if (saved) {
        context().banner.say(Tone::Success, tr("Exported to %1.").arg(path));
    } else {
        context().banner.report(saved.error());
    }
}

} // namespace recondesk::ui
