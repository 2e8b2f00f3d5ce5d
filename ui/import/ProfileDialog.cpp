#include "import/ProfileDialog.h"

#include "import/ProfileForm.h"
#include "reporting/ErrorText.h"
#include "text/Words.h"
#include "widgets/DialogFrame.h"
#include "widgets/Forms.h"
#include "widgets/Notices.h"
#include "widgets/Table.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QLineEdit>
#include <QRegularExpression>

namespace recondesk::ui {
namespace {

QString withoutPlace(Error error) {
    return reporting::describe(Error{error.code, std::move(error.details)});
}

} // namespace

ProfileDialog::ProfileDialog(const QString& path, const FeedSettings& settings, Worker& worker, QWidget* parent)
    : QDialog(parent), m_path(path), m_settings(settings), m_worker(worker), m_form(new ProfileForm),
      m_verdict(new Banner), m_rows(new Table(tr("The file's first rows"), {})), m_name(lineEdit("profile.name")) {
    m_form->setFixedWidth(420);
    m_form->setEnabled(false);
    m_rows->setObjectName("profile.rows");
    m_rows->tighten();
    m_rows->setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    QWidget* preview = panel(vbox({padded(vbox({m_verdict}), 14, 10), Grow{m_rows}}, 0));
    QBoxLayout* body = vbox({hbox({m_form, divider(Qt::Vertical), Grow{preview}}, 0), divider(), footer()}, 0);
    body->setStretch(0, 1);
    frameDialog(this, tr("Set up the columns of %1").arg(QFileInfo(path).fileName()),
                tr("Once this is saved, files with the same columns are recognised, on the command line too."), body,
                {1280, 720});
    m_pause.setSingleShot(true);
    m_pause.setInterval(typingPause);
    connect(&m_pause, &QTimer::timeout, this,
            [this] { look(QJsonDocument(m_form->profile()).toJson().toStdString(), false); });
    connect(m_form, &ProfileForm::edited, this, [this] {
        m_looking.abandon();
        m_save->setEnabled(false);
        m_export->setEnabled(false);
        m_pause.start();
    });
    m_verdict->say(Tone::Neutral, tr("Reading…"));
    m_looking.start(
        worker, [file = path.toStdString()](Progress&) { return workflow::FileProbe::open(file); },
        [this](const Result<workflow::FileProbe>& probe) {
            if (!probe) {
                m_verdict->report(probe.error());
                return;
            }
            m_probe = *probe;
            look({}, true);
        });
}

QLayout* ProfileDialog::footer() {
    const QString filter = tr("Profiles (*.json)");
    m_name->setFixedWidth(220);
    m_name->setAccessibleName(tr("Name"));
    Button* open =
        (new Button(tr("Load…"), Button::Quiet))->named("profile.load")->onKey("Ctrl+O")->onClick(this, [this, filter] {
            askForFiles(this, {FileRequest::OpenOne, tr("Load a profile"), filter},
                        [this](const QStringList& paths) { load(paths.front()); });
        });
    m_export =
        (new Button(tr("Export…"), Button::Quiet))
            ->named("profile.export")
            ->onKey("Ctrl+S")
            ->onClick(this, [this, filter] {
                askForFiles(this, {FileRequest::SaveAs, tr("Export the profile"), filter, m_name->text() + ".json"},
                            [this](const QStringList& paths) {
                                change(
                                    [profile = namedProfile(), path = paths.front().toStdString()] {
                                        return workflow::exportProfile(profile, path);
                                    },
                                    tr("Exported to %1.").arg(paths.front()));
                            });
            });
    m_forget = (new Button(tr("Remove this profile"), Button::Quiet))->named("profile.remove")->onClick(this, [this] {
        change([name = m_savedName] { return workflow::removeProfile(name); });
    });
    m_save =
        (new Button(tr("Save"), Button::Primary))->named("profile.save")->onKey("Ctrl+Return")->onClick(this, [this] {
            change([profile = namedProfile(), replaced = m_savedName] {
                return workflow::saveProfile(profile, replaced).transform([](const auto&) {});
            });
        });
    m_forget->hide();
    m_save->setEnabled(false);
    m_export->setEnabled(false);
    return padded(hbox({open, m_export, m_forget, Stretch{}, new Label(tr("Name")), m_name, m_save}), 14, 10);
}

void ProfileDialog::look(const std::string& draft, bool afresh) {
    m_looking.start(
        m_worker,
        [probe = *m_probe, draft, settings = m_settings](Progress& progress) {
            return probe.preview(draft, settings, progress);
        },
        [this, afresh, first = draft.empty()](const Result<workflow::FilePreview>& preview) {
            if (!preview) {
                m_verdict->say(Tone::Danger, withoutPlace(preview.error()));
                return;
            }
            const std::vector<Field> lost = m_preview.lost;
            m_preview = *preview;
            m_preview.lost = afresh ? m_preview.lost : lost;
            m_form->setEnabled(true);
            m_form->present(m_preview, afresh);
            if (afresh) {
                // Tomorrow's file has another date in its name.
                static const QRegularExpression date(R"([-_ .]*\d[-_ .\d]{3,})");
                const QString own = m_form->profile().value("name").toString();
                m_name->setText(m_preview.isSaved || !first ? own : QFileInfo(m_path).baseName().remove(date));
                m_savedName = m_preview.isSaved ? own.toStdString() : m_savedName;
                m_forget->setVisible(!m_savedName.empty());
            }
            showVerdict();
            showRows();
        });
}

void ProfileDialog::load(const QString& path) {
    m_changing.start(
        m_worker, [file = path.toStdString()](Progress&) { return workflow::profileText(file); },
        [this](const Result<std::string>& profile) {
            if (!profile) {
                m_verdict->report(profile.error());
            } else if (m_probe) {
                look(*profile, true);
            }
        });
}

std::string ProfileDialog::namedProfile() const {
    QJsonObject profile = m_form->profile();
    profile["name"] = m_name->text().trimmed();
    return QJsonDocument(profile).toJson().toStdString();
}

/// Without words for when it is done, it closes the dialog.
void ProfileDialog::change(std::function<Result<>()> work, const QString& done) {
    m_changing.start(
        m_worker, [work = std::move(work)](Progress&) { return work(); },
        [this, done](const Result<>& outcome) {
            if (!outcome) {
                m_verdict->report(outcome.error());
            } else if (done.isEmpty()) {
                accept();
            } else {
                m_verdict->say(Tone::Success, done);
            }
        });
}

QStringList ProfileDialog::facts(const workflow::FileSummary& summary) {
    QStringList facts{Words::rows(summary.rows)};
    if (summary.leftOut > 0) {
        facts += tr("%1 left out").arg(Words::count(summary.leftOut));
    }
    if (!summary.rowsByDay.empty()) {
        facts += Words::days(summary.rowsByDay.begin()->first, summary.rowsByDay.rbegin()->first);
    }
    return facts << Words::sums(summary.totals);
}

void ProfileDialog::showVerdict() {
    const QStringList open = m_form->unanswered();
    const bool ready = open.isEmpty() && m_preview.summary;
    m_save->setEnabled(ready);
    m_export->setEnabled(ready);
    if (!open.isEmpty()) {
        m_verdict->say(Tone::Info, tr("Choose a column for: %1").arg(open.join(tr("; "))));
    } else if (!m_preview.faults.empty()) {
        const Error& first = m_preview.faults.front();
        m_verdict->say(Tone::Danger, tr("Faults found: %1. The first is on line %2: %3")
                                         .arg(Words::count(std::ssize(m_preview.faults)), QString::number(first.line),
                                              withoutPlace(first)));
    } else if (m_preview.summary) {
        QStringList known = facts(*m_preview.summary);
        if (!m_preview.summary->fees.empty()) {
            known += tr("fees %1").arg(Words::sums(m_preview.summary->fees));
        }
        const auto unmapped =
            std::ranges::count(m_preview.statuses, std::string(), &workflow::FilePreview::Word::meaning);
        const QString next =
            unmapped > 0 ? tr("Statuses that have no meaning yet: %1. Map them under Words.").arg(unmapped)
            : m_preview.summary->totalsChecked ? tr("The file's own totals agree.")
                                               : tr("Compare this sum with the one in the system that made the file.");
        m_verdict->say(unmapped > 0 ? Tone::Warning : Tone::Success, dotted(known) + u'\n' + next);
    }
}

void ProfileDialog::showRows() {
    const QFontMetrics metrics(textFont(0, QFont::DemiBold));
    const std::size_t first = !m_preview.columns.empty() && m_preview.columns.front() == "#line" ? 1 : 0;
    const bool faulty = !m_preview.faults.empty();
    std::vector<Column> columns{{tr("Line"), 64, Cell::Kind::Number}};
    if (!m_preview.rows.empty() && m_preview.rows.front().cutTradeNo) {
        columns.push_back({tr("Trade number"), 160});
    }
    for (std::size_t column = first; column < m_preview.columns.size(); ++column) {
        const QString name = qs(m_preview.columns[column]);
        const QString use = m_form->useOf(name);
        const QString title = use.isEmpty() ? name : name + " → " + use;
        int width = metrics.horizontalAdvance(title);
        for (const auto& row : m_preview.rows) {
            width = std::max(width,
                             column < row.cells.size() ? metrics.horizontalAdvance(qs(row.cells[column]).left(60)) : 0);
        }
        columns.push_back({title, std::min(width, 260) + 28});
    }
    if (faulty) {
        columns.push_back({tr("Fault"), 720});
    }
    // Those with a fault come first.
    std::vector<Cells> bad;
    std::vector<Cells> good;
    for (const auto& [line, texts, cutTradeNo] : m_preview.rows) {
        const auto fault = std::ranges::find(m_preview.faults, line, &Error::line);
        const bool isBad = fault != m_preview.faults.end();
        Cells cells{isBad ? Cell::toned(QString::number(line), Tone::Danger, Cell::Kind::Number)
                          : Cell::number(QString::number(line), Cell::Look::Muted)};
        if (cutTradeNo) {
            cells.push_back(cutTradeNo->empty() ? Cell::toned(tr("None"), Tone::Warning) : Cell::id(qs(*cutTradeNo)));
        }
        for (std::size_t column = first; column < m_preview.columns.size(); ++column) {
            const std::string& name = m_preview.columns[column];
            Cell& cell = cells.emplace_back(Cell{column < texts.size() ? qs(texts[column]) : QString()});
            cell.look = isBad && fault->column == name      ? Cell::Look::Differing
                        : m_form->useOf(qs(name)).isEmpty() ? Cell::Look::Muted
                                                            : Cell::Look::Plain;
        }
        if (faulty) {
            cells.push_back(Cell::toned(isBad ? withoutPlace(*fault) : QString(), Tone::Danger));
        }
        (isBad ? bad : good).push_back(std::move(cells));
    }
    bad.append_range(good);
    m_rows->setRows({});
    m_rows->setColumns(columns);
    m_rows->setRows(std::move(bad));
}

} // namespace recondesk::ui
