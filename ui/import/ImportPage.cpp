#include "import/ImportPage.h"

#include "import/ProfileDialog.h"
#include "import/TotalsDialog.h"
#include "runs/DayWords.h"
#include "settings/SetupForms.h"
#include "shell/Commands.h"
#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/Forms.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "workspace/Workspace.h"

#include <QComboBox>
#include <QFileInfo>
#include <QPainter>

namespace recondesk::ui {
namespace {

/// The card already names the file. An entry inside an archive is still named.
Error withoutPath(Error error, const std::string& path) {
    if (error.file == path) {
        error.file.clear();
    }
    std::erase_if(error.more, [](const Error& other) { return other.code == ErrorCode::NotTotals; });
    for (Error& other : error.more) {
        other = withoutPath(other, path);
    }
    return error;
}

bool canBeSetUp(const Error& error) {
    using enum ErrorCode;
    return !std::ranges::contains(std::array{FileMissing, FileUnreadable, FileEmpty, FileChanged, Workbook,
                                             ArchiveDamaged, ArchiveWithoutTable, UnpacksTooLarge, BadXml, BadJson,
                                             BadField, OtherReport, TotalMismatch, TrailerMissing, BadProfile,
                                             DamagedId},
                                  error.code);
}

class DropZone : public QWidget {
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Tokens::current().controlBorder, 1.5, Qt::DashLine));
        painter.setBrush(Tokens::current().canvas);
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 10, 10);
    }
};

} // namespace

ImportPage::ImportPage(const PageContext& context, ImportDraft& draft)
    : Page(context), m_draft(draft), m_files(new ScrollPane), m_feed(comboBox("importFeed")), m_days(new DayRangeEdit),
      m_notice(new Banner), m_obstacle(new Label({}, Label::Muted, Label::Wrap)),
      m_progress(new JobProgress(draft.run())) {
    m_reconcile = context.commands.add(this, {"import.reconcile", tr("Reconcile"), {"Ctrl+Return", "Ctrl+Enter"}},
                                       [this] { m_draft.reconcile(); });
    m_clear = context.commands.add(this, {"import.clear", tr("Remove all files"), {"Ctrl+Shift+Del"}},
                                   [this] { m_draft.clear(); });
    m_compare = context.commands.add(this, {"import.totals", tr("Compare totals only"), {"Ctrl+Shift+T"}},
                                     [this] { (new TotalsDialog(m_draft, workspace().longJobs(), this))->open(); });
    m_setUp = context.commands.add(this, {"import.columns", tr("Set up a file's columns…"), {"Ctrl+E"}}, [this] {
        const auto& files = m_draft.files();
        const auto unread = std::ranges::find(files, nullptr, &DraftFile::summary);
        setUpColumns((unread != files.end() ? *unread : files.back()).path);
    });
    m_choices = panel(feedAndDays());
    m_start = panel(hbox({Grow{m_obstacle}, new Button(m_compare, tr("Compare totals"), Button::Outlined, Icon::Sigma),
                          new Button(m_reconcile, tr("Reconcile"), Button::Primary, Icon::Play)}));
    QWidget* controls = panel(padded(vbox({m_choices, m_notice, m_start, m_progress}, 12), 24, 16));
    m_footer = panel(vbox({divider(), centred(controls, pageColumnWidth)}, 0));
    setLayout(vbox({Grow{m_files}, m_footer}, 0));
    connect(&draft, &ImportDraft::changed, this, &ImportPage::refresh);
}

QBoxLayout* ImportPage::feedAndDays() {
    m_feed->setPlaceholderText(tr("Choose a feed"));
    m_feed->setFixedWidth(260);
    connect(m_feed, &QComboBox::activated, this, [this] {
        if (const qlonglong id = m_feed->currentData().toLongLong(); id != 0) {
            m_draft.chooseFeed(workspace().feed(id));
        }
    });
    m_days->setFixedWidth(300);
    connect(m_days, &DayRangeEdit::edited, this, [this] { m_draft.chooseDays(m_days->range()); });

    QBoxLayout* line = hbox({field(tr("Feed"), m_feed), Stretch{}, field(tr("Business days"), m_days)});
    if (workspace().user().mayActAs(Role::Admin)) {
        QAction* add = context().commands.add(this, {"import.newFeed", tr("New feed…"), {"Ctrl+N"}}, [this] {
            const Feed proposed = m_draft.feed().value_or(Feed{});
            SetupForms::addFeed(this, workspace(), proposed.id == 0 ? proposed : Feed{},
                                [this](const Feed& made) { m_draft.chooseFeed(made); });
        });
        line->insertWidget(1, new Button(add, add->text(), Button::Quiet, Icon::Plus), 0, Qt::AlignBottom);
    }
    return line;
}

void ImportPage::refresh() {
    const bool running = m_draft.run().running();
    const QString obstacle = m_draft.obstacle();
    const bool hasFiles = !m_draft.files().empty();
    showFiles();
    showFeeds();
    const Day yesterday{static_cast<std::int32_t>(workspace().now() / secondsPerDay) - 1};
    m_days->setRange(m_draft.days().value_or(DayRange{yesterday, yesterday}));
    m_obstacle->setText(obstacle);
    m_reconcile->setEnabled(obstacle.isEmpty() && !running);
    m_compare->setEnabled(m_draft.filesObstacle().isEmpty() && !running);
    m_days->setEnabled(!m_draft.totalsOnly());
    m_setUp->setEnabled(hasFiles && !running);
    m_clear->setEnabled(hasFiles && !running);
    m_files->setEnabled(!running);
    m_choices->setEnabled(!running);
    m_start->setHidden(running);
    m_footer->setVisible(hasFiles);
    m_progress->follow();

    const std::vector<Run> replaced =
        m_draft.held().empty() && !m_draft.totalsOnly() ? m_draft.runsInRange() : std::vector<Run>();
    if (m_draft.failure()) {
        m_notice->report(*m_draft.failure());
    } else if (replaced.size() == 1) {
        const Run& run = replaced.front();
        m_notice->say(Tone::Info, tr("%1 was already reconciled by %2. These files will replace that run's input, and "
                                     "diffs that are gone will close as false alarms.")
                                      .arg(qs(run.day.text()), qs(run.userName)));
    } else if (!replaced.empty()) {
        m_notice->say(Tone::Info, tr("%1 of these days were already reconciled. These files will replace their input, "
                                     "and diffs that are gone will close as false alarms.")
                                      .arg(replaced.size()));
    } else {
        m_notice->clear();
    }
}

void ImportPage::showFeeds() {
    const std::optional<Feed> chosen = m_draft.feed();
    m_feed->clear();
    for (const Feed& feed : workspace().feeds()) {
        m_feed->addItem(qs(feed.name), static_cast<qlonglong>(feed.id));
    }
    if (chosen && chosen->id == 0) {
        m_feed->addItem(tr("%1 (new)").arg(qs(chosen->name)), qlonglong{0});
    }
    m_feed->setCurrentIndex(chosen ? m_feed->findData(static_cast<qlonglong>(chosen->id)) : -1);
}

void ImportPage::showFiles() {
    QBoxLayout* title = hbox({new Label(tr("Reconcile a day"), Label::Title), Stretch{}});
    QBoxLayout* column = vbox({title, 2}, 10);
    auto* zone = new DropZone;
    if (m_draft.files().empty()) {
        zone->setMinimumHeight(340);
        zone->setLayout(emptyView(
            {Icon::Upload, Tone::Accent, tr("Drop your files anywhere on this window")},
            tr("Your ledger export, the channel's statement and, if you have one, an order "
               "export.\nStatements work exactly as downloaded: WeChat Pay, Alipay, UnionPay, Stripe, Adyen, PayPal, "
               "camt.053 and MT940.\n"
               "Any other table, in Excel, CSV, XML or JSON, is recognised by its columns or set up once.") +
                u'\n' + tr("If a source gives only totals, a table of date, count and amount can be compared."),
            chooseButton(tr("Choose files…"), true)));
    } else {
        title->addWidget(new Button(m_clear, m_clear->text(), Button::Quiet));
        zone->setLayout(padded(hbox({Stretch{}, new Label(tr("Drop more files here, or"), Label::Muted),
                                     chooseButton(tr("Choose files…"), false), Stretch{}}),
                               12, 10));
    }
    if (!m_draft.held().empty()) {
        column->addWidget(heldCard());
    }
    for (const DraftFile& file : m_draft.files()) {
        column->addWidget(fileCard(file));
    }
    column->addWidget(zone);
    column->addStretch(1);
    m_files->present(centred(panel(padded(column, 24, 20)), pageColumnWidth));
}

QWidget* ImportPage::heldCard() {
    const Run& run = m_draft.held().front();
    QBoxLayout* buttons = hbox({});
    if (const auto stray = std::ranges::find(run.holds, Guard::OtherDays, &Hold::guard); stray != run.holds.end()) {
        const DayRange days{stray->from, stray->to};
        auto* instead =
            new Button(tr("Discard, and run %1").arg(Words::days(days.from, days.to)), Button::Primary, Icon::Play);
        buttons->addWidget(instead->named("runOtherDays")->onClick(this, [this, id = run.id, days] {
            m_draft.reconcileInstead(id, days);
        }));
    }
    auto* open = new Button(tr("Open the held run"), Button::Outlined, Icon::CalendarDays);
    buttons->addWidget(open->named("openHeld")->onClick(this, [this, feedId = run.feedId, day = run.day] {
        emit dayChosen(feedId, day);
    }));
    buttons->addStretch(1);
    auto* next = new Label(tr("If a file is wrong, swap it below and reconcile again. If the files are right, a "
                              "supervisor can accept the held run."),
                           Label::Muted, Label::Wrap);
    return card(padded(vbox({notice(Tone::Warning, DayWords::held(m_draft.held())), next, buttons}, 10), 14, 12));
}

QWidget* ImportPage::chooseButton(const QString& text, bool primary) {
    return new Button(context().commands.find("import.choose"), text, primary ? Button::Primary : Button::Outlined);
}

QWidget* ImportPage::fileCard(const DraftFile& file) {
    const QString name = QFileInfo(file.path).fileName();
    QBoxLayout* title = hbox({new Label(name, Label::Strong, Label::Elide), Stretch{}});
    QBoxLayout* words = vbox({title}, 2);
    const bool failed = file.inspection && !*file.inspection;
    QBoxLayout* line = hbox({new IconTile(Icon::FileText, failed ? Tone::Danger : Tone::Accent, 36), words}, 12);
    line->setStretch(1, 1);
    auto* error = new Banner;
    QWidget* box = card(padded(vbox({line, error}), 14, 12));

    if (const workflow::FileSummary* summary = file.summary()) {
        const QStringList facts = summary->isSummary
                                      ? QStringList(tr("It is checked against the details when they are reconciled."))
                                      : ProfileDialog::facts(*summary);
        words->addWidget(
            new Label(dotted(QStringList(Words::formatName(summary->format)) + facts), Label::Muted, Label::Wrap));
        if (summary->totalsChecked) {
            title->insertWidget(1, new Badge(Words::totalsChecked()));
        }
        QComboBox* role = comboBox("role:" + name, tr("Role of %1").arg(name));
        for (const Source source : allSources) {
            role->addItem(Words::name(source));
        }
        role->setCurrentIndex(static_cast<int>(file.source));
        role->setFixedWidth(120);
        connect(role, &QComboBox::activated, this, [this, path = file.path, id = role->objectName()](int index) {
            m_draft.chooseSource(path, allSources.at(index));
            m_files->widget()->findChild<QWidget*>(id)->setFocus();
        });
        line->addWidget(role);
    } else if (failed) {
        error->report(withoutPath(file.inspection->error(), file.path.toStdString()));
    } else {
        words->addWidget(new Label(tr("Reading…"), Label::Muted));
    }

    if (failed ? canBeSetUp(file.inspection->error())
               : file.summary() != nullptr && !file.summary()->isSummary && !file.summary()->totalsOnly) {
        auto* setUp =
            failed ? new Button(tr("Set up columns…"), Button::Primary) : new Button(tr("Columns…"), Button::Quiet);
        line->insertWidget(
            2, setUp->named("columns:" + name)->onClick(this, [this, path = file.path] { setUpColumns(path); }));
    }
    Button* remove = (new Button({}, Button::Quiet, Icon::X))->named("remove:" + name);
    remove->setAccessibleName(tr("Remove %1").arg(name));
    line->addWidget(remove->onClick(this, [this, path = file.path] { m_draft.remove(path); }));
    return box;
}

void ImportPage::setUpColumns(const QString& path) {
    auto* dialog = new ProfileDialog(path, m_draft.feed().value_or(Feed()).settings, workspace().longJobs(), this);
    connect(dialog, &QDialog::accepted, &m_draft, &ImportDraft::readAgain);
    dialog->open();
}

void ImportPage::chooseFiles(QWidget* parent, std::function<void(const QStringList&)> chosen) {
    const QString filter = tr("All files (*)");
    askForFiles(parent, {FileRequest::OpenMany, tr("Choose files to reconcile"), filter}, std::move(chosen));
}

void ImportPage::announce(const std::vector<workflow::RunOutcome>& outcomes, Banner& banner) {
    const auto [tone, text] = summary(outcomes);
    if (const std::vector<Run> held = heldAmong(outcomes); held.empty()) {
        banner.say(tone, text);
    } else {
        banner.say(Tone::Warning, (text + u'\n' + DayWords::held(held)).trimmed());
    }
}

void ImportPage::announceRerun(const Result<std::vector<workflow::RunOutcome>>& outcomes, Banner& banner) {
    if (outcomes) {
        announce(*outcomes, banner);
    } else {
        banner.report(outcomes.error());
    }
}

std::pair<Tone, QString> ImportPage::summary(std::vector<workflow::RunOutcome> outcomes) {
    std::erase_if(outcomes, [](const workflow::RunOutcome& outcome) { return outcome.run.kind == RunKind::Held; });
    if (outcomes.empty()) {
        return {};
    }
    const QString days = Words::days(outcomes.front().run.day, outcomes.back().run.day);
    if (std::ranges::all_of(outcomes, &workflow::RunOutcome::unchanged)) {
        return {Tone::Info, tr("%1: unchanged. These very files were already reconciled.").arg(days)};
    }
    const auto total = [&outcomes](std::int64_t RunCounts::* count) {
        std::int64_t sum = 0;
        for (const workflow::RunOutcome& outcome : outcomes) {
            sum += outcome.unchanged ? 0 : outcome.run.counts.*count;
        }
        return sum;
    };
    const std::int64_t trades = total(&RunCounts::trades);
    const std::int64_t matched = total(&RunCounts::matched);
    const bool allMatched = trades > 0 && matched == trades;
    QStringList facts{allMatched ? tr("%1: all matched (%2)").arg(days, Words::count(trades))
                                 : tr("%1: %2 of %3 matched").arg(days, Words::count(matched), Words::count(trades))};
    for (const auto& [count, words] : {std::pair{&RunCounts::raised, tr("new diffs: %1")},
                                       std::pair{&RunCounts::inTransit, tr("in transit, carried to the next run: %1")},
                                       std::pair{&RunCounts::falseAlarms, tr("closed as false alarms: %1")},
                                       std::pair{&RunCounts::superseded, tr("superseded: %1")}}) {
        if (total(count) > 0) {
            facts += words.arg(Words::count(total(count)));
        }
    }
    return {allMatched ? Tone::Success : Tone::Info, dotted(facts)};
}

} // namespace recondesk::ui
