#include "vouchers/PrintPreview.h"

#include "text/Words.h"
#include "vouchers/VoucherWords.h"
#include "widgets/Button.h"
#include "widgets/Forms.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "workspace/Workspace.h"

#include <QDir>
#include <QPainter>
#include <QPrintDialog>
#include <QPrinter>
#include <QScreen>

namespace recondesk::ui {
namespace {

using Sheets = std::vector<VoucherSheet>;

/// In the order of their numbers, as they are bound.
Result<Sheets> loadSheets(workflow::Session& session, Progress& progress, const std::vector<std::int64_t>& newestFirst,
                          const Settings& settings) {
    Sheets sheets;
    progress.begin(Progress::Stage::Reading, newestFirst.size());
    for (const std::int64_t id : std::vector(newestFirst.rbegin(), newestFirst.rend())) {
        RD_CHECK(progress.stopIfCancelled());
        RD_TRY(const Proposal voucher, workflow::proposalById(session, id));
        const Feed* feed = settings.feed(voucher.draft.feedId);
        RD_TRY(const Sheets own, sheetsOf(voucher, feed == nullptr ? QString() : qs(feed->name)));
        sheets.insert(sheets.end(), own.begin(), own.end());
        progress.advance();
    }
    return sheets;
}

Button* withKey(Button* button, const QString& name, const QKeySequence& key) {
    button->setShortcut(key);
    button->setAccessibleName(name);
    button->setToolTip(plainTip(dotted({name, key.toString(QKeySequence::NativeText)})));
    return button;
}

} // namespace

class PrintPreview::PageView : public QWidget {
public:
    explicit PageView(const PrintPreview& preview) : m_preview(preview) { setMinimumSize(320, 200); }

protected:
    void paintEvent(QPaintEvent*) override {
        const Printout& printout = m_preview.m_printout;
        QRect paper({}, printout.pageLayout().fullRectPoints().size().scaled(size(), Qt::KeepAspectRatio));
        paper.moveCenter(rect().center());
        QPainter painter(this);
        paintBox(painter, paper, Qt::white, Tokens::current().controlBorder, 2);
        printout.paintPage(painter, paper, m_preview.m_page);
    }

private:
    const PrintPreview& m_preview;
};

PrintPreview::PrintPreview(QWidget* parent, Workspace& workspace, const std::vector<std::int64_t>& voucherIds)
    : QDialog(parent), m_workspace(workspace), m_printout{std::make_shared<Sheets>()}, m_view(new PageView(*this)),
      m_banner(new Banner), m_progress(new JobProgress(m_job)), m_position(new Label({}, Label::Muted)),
      m_save(new Button(tr("Save as PDF…"), Button::Outlined, Icon::FileDown)),
      m_print(new Button(tr("Print…"), Button::Primary, Icon::Printer)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Print %1").arg(VoucherWords::vouchers(std::ssize(voucherIds))));
    withKey(m_save, m_save->text(), QKeySequence::Save)->named("savePdf")->onClick(this, [this] { askForPdf(); });
    withKey(m_print, m_print->text(), QKeySequence::Print)->named("print")->onClick(this, [this] { askForPrinter(); });
    Button* close = (new Button(tr("Close")))->named("close")->onClick(this, [this] { reject(); });
    QBoxLayout* bottom = vbox({m_banner, m_progress, hbox({Stretch{}, close, m_save, m_print})});
    setLayout(vbox({padded(topBar(), 16, 10), divider(), Grow{canvas(padded(vbox({m_view}), 16, 16))}, divider(),
                    padded(bottom, 16, 10)},
                   0));
    m_print->setDefault(true);
    resize(QSize(880, 690).boundedTo(screen()->availableSize() * 0.92));
    load(voucherIds);
}

QBoxLayout* PrintPreview::topBar() {
    QBoxLayout* bar = hbox({new Label(windowTitle(), Label::Lead), 12}, 2);
    for (const Paper paper : {Paper::A5, Paper::A4}) {
        const bool large = paper == Paper::A4;
        auto* chip = new Button(large ? tr("A4, two to a page") : tr("A5 landscape"), Button::Chip);
        withKey(chip, chip->text(), large ? Qt::Key_4 : Qt::Key_5)->named(large ? "a4" : "a5");
        chip->onClick(this, [this, paper] {
            m_printout.paper = paper;
            showPage(0);
        });
        bar->addWidget(m_papers.at(static_cast<std::size_t>(paper)) = chip);
    }
    m_previous = withKey(new Button({}, Button::Quiet, Icon::ChevronUp), tr("Previous page"), Qt::Key_PageUp);
    m_next = withKey(new Button({}, Button::Quiet, Icon::ChevronDown), tr("Next page"), Qt::Key_PageDown);
    m_previous->named("previousPage")->onClick(this, [this] { showPage(m_page - 1); });
    m_next->named("nextPage")->onClick(this, [this] { showPage(m_page + 1); });
    return hbox({bar, Stretch{}, m_position, 4, m_previous, m_next}, 2);
}

void PrintPreview::load(const std::vector<std::int64_t>& voucherIds) {
    m_job.start(
        m_workspace.searches(),
        [voucherIds, settings = m_workspace.settings()](workflow::Session& session, Progress& progress) {
            return loadSheets(session, progress, voucherIds, settings);
        },
        [this](const Result<Sheets>& sheets) {
            m_progress->hide();
            if (sheets) {
                m_printout.sheets = std::make_shared<Sheets>(*sheets);
            } else if (sheets.error().code == ErrorCode::Cancelled) {
                reject();
            } else {
                m_banner->report(sheets.error());
            }
            showPage(0);
        });
    m_progress->follow();
    showPage(0);
}

void PrintPreview::showPage(int page) {
    const int pages = m_printout.pageCount();
    m_page = page;
    m_position->setText(pages == 0 ? QString() : tr("Page %1 of %2").arg(Words::count(page + 1), Words::count(pages)));
    m_previous->setEnabled(page > 0);
    m_next->setEnabled(page + 1 < pages);
    m_papers.front()->setChecked(m_printout.paper == Paper::A5);
    m_papers.back()->setChecked(m_printout.paper == Paper::A4);
    m_save->setEnabled(pages > 0 && !m_job.running());
    m_print->setEnabled(m_save->isEnabled());
    m_view->update();
}

void PrintPreview::askForPdf() {
    const QString first = m_printout.sheets->front().number.section(u' ', 0, 0);
    const QString last = m_printout.sheets->back().number.section(u' ', 0, 0);
    const QString name = (first == last ? first : first + u'_' + last) + ".pdf";
    const FileRequest request{FileRequest::SaveAs, tr("Save as PDF"), tr("PDF files (*.pdf)"),
                              QDir::home().filePath(name)};
    askForFiles(this, request, [this](const QStringList& paths) {
        send([printout = m_printout,
              path = paths.front()](Progress& progress) { return printout.writePdf(path, progress); },
             tr("Saving…"), tr("Saved as %1.").arg(QDir::toNativeSeparators(paths.front())));
    });
}

void PrintPreview::askForPrinter() {
    const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
    printer->setFullPage(true);
    printer->setPageSize(m_printout.pageLayout().pageSize());
    printer->setPageOrientation(m_printout.pageLayout().orientation());
    printer->setColorMode(QPrinter::Color);
    printer->setDocName(windowTitle());
    auto* dialog = new QPrintDialog(printer.get(), this);
    dialog->setOption(QAbstractPrintDialog::PrintPageRange, false);
    connect(dialog, &QDialog::finished, dialog, [this, dialog, printer](int result) {
        dialog->deleteLater();
        if (result == Accepted) {
            send([printout = m_printout, printer](Progress& progress) { return printout.print(*printer, progress); },
                 tr("Printing…"), tr("Sent to the printer."));
        }
    });
    dialog->QDialog::open();
}

void PrintPreview::send(const std::function<Result<>(Progress&)>& work, const QString& doing, const QString& done) {
    m_banner->clear();
    m_job.start(m_workspace.longJobs(), work, [this, done](const Result<>& sent) {
        m_progress->hide();
        if (sent) {
            m_banner->say(Tone::Success, done);
        } else {
            m_banner->report(sent.error());
        }
        showPage(m_page);
    });
    m_progress->follow(doing);
    showPage(m_page);
}

} // namespace recondesk::ui
