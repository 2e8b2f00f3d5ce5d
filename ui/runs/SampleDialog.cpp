#include "runs/SampleDialog.h"

#include "runs/TradePane.h"
#include "text/Words.h"
#include "widgets/DialogFrame.h"
#include "widgets/Notices.h"
#include "widgets/Submit.h"
#include "widgets/Table.h"
#include "workflow/Sampling.h"

#include <QLineEdit>

namespace recondesk::ui {

SampleDialog::SampleDialog(Workspace& workspace, const Run& run, bool threeWay, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_runId(run.id),
      m_list(new Table(tr("Sampled trades"), {{tr("Trade")}, {tr("Verdict"), 120}})),
      m_evidence(new TradePane(workspace, run.feedId, threeWay)), m_verdict(new Banner),
      m_progress(new Label({}, Label::Muted)), m_right(new Button(tr("Right"), Button::Primary, Icon::Check)),
      m_wrong(new Button(tr("Wrong…"), Button::Outlined, Icon::Flag)) {
    m_list->setObjectName("sample");
    m_list->setFixedWidth(360);
    m_verdict->setContentsMargins(16, 12, 16, 0);
    QBoxLayout* footer = hbox({m_progress, Stretch{}});
    if (workspace.user().mayActAs(Role::Operator)) {
        footer->addWidget(new Label(tr("Do the sources describe the same trade?")));
    }
    for (Button* button : {m_wrong, m_right}) {
        const bool wrong = button == m_wrong;
        button->named(wrong ? "sample.wrong" : "sample.right")->onClick(this, [this, wrong] { mark(wrong); });
        addKeys(button, wrong ? 'N' : 'Y');
        footer->addWidget(button);
        button->setVisible(workspace.user().mayActAs(Role::Operator));
    }
    allowVerdict(false);
    QBoxLayout* sides = hbox({m_list, divider(Qt::Vertical), vbox({m_verdict, Grow{m_evidence}}, 0)}, 0);
    frameDialog(this, tr("Sample of matched trades"), dotted({qs(workspace.feed(run.feedId).name), qs(run.day.text())}),
                vbox({sides, divider(), padded(footer, 14, 10)}, 0), {980, 660});
    m_list->setFocus();
    connect(m_list, &Table::currentCellChanged, this, &SampleDialog::openTrade);
    connect(m_evidence, &TradePane::opened, this, [this] { allowVerdict(true); });
    load(0);
}

QString SampleDialog::progress(const std::vector<SampledTrade>& sample) {
    const auto checked = std::ranges::count_if(sample, [](const SampledTrade& trade) { return bool(trade.review); });
    return tr("%1 of %2 checked").arg(Words::count(checked), Words::count(std::ssize(sample)));
}

void SampleDialog::load(int row) {
    m_load.start(
        m_workspace.searches(), [id = m_runId](workflow::Session& session) { return workflow::runSample(session, id); },
        [this, row](const Result<std::vector<SampledTrade>>& sample) {
            if (!sample) {
                m_verdict->report(sample.error());
                return;
            }
            m_sample = *sample;
            std::vector<Cells> rows;
            for (const SampledTrade& trade : m_sample) {
                const Mark verdict = !trade.review         ? Mark{Icon::CircleDashed, Tone::Neutral, tr("Unchecked")}
                                     : trade.review->wrong ? Mark{Icon::Flag, Tone::Danger, tr("Wrong")}
                                                           : Mark{Icon::Check, Tone::Success, tr("Right")};
                rows.push_back({Cell::id(Words::trade(trade.subject)), Cell::of(verdict)});
            }
            m_list->setRows(rows);
            m_progress->setText(progress(m_sample));
            const int count = static_cast<int>(rows.size());
            int ahead = 0;
            while (ahead < count && m_sample[(row + ahead) % count].review) {
                ++ahead;
            }
            m_list->step(1 + (row + ahead) % std::max(count, 1));
        });
}

void SampleDialog::openTrade(int row) {
    // Nobody signs for records that are not on the screen.
    allowVerdict(false);
    if (row < 0) {
        return;
    }
    m_evidence->open(m_sample.at(row));
    if (const std::optional<Review>& review = m_sample[row].review) {
        const QString who = (review->wrong ? tr("Marked wrong by %1 at %2") : tr("Marked right by %1 at %2"))
                                .arg(qs(review->userName), Words::moment(review->time));
        m_verdict->say(review->wrong ? Tone::Danger : Tone::Success, (who + u'\n' + qs(review->note)).trimmed());
    } else {
        m_verdict->clear();
    }
}

void SampleDialog::allowVerdict(bool allowed) {
    m_list->setFocus();
    m_right->setEnabled(allowed);
    m_wrong->setEnabled(allowed);
}

void SampleDialog::mark(bool wrong) {
    const int row = m_list->currentIndex().row();
    const SampledTrade& trade = m_sample.at(row);
    const auto work = [id = m_runId, item = std::int64_t{row} + 1, wrong](const workflow::Request& request,
                                                                          workflow::Session& session) {
        return workflow::only(workflow::reviewSample(session, id, {&item, 1}, wrong, request));
    };
    if (!wrong && !(trade.review && trade.review->wrong)) {
        allowVerdict(false);
        m_workspace.act(this, std::bind_front(work, freshRequest()), [this, row](const Result<std::int64_t>& done) {
            if (done) {
                load(row);
            } else {
                m_verdict->report(done.error());
                allowVerdict(true);
            }
        });
        return;
    }
    QLineEdit* note = noteEdit("note");
    QBoxLayout* fields = vbox({new Label(Words::trade(trade.subject), Label::Strong, Label::Wrap),
                               field(wrong ? tr("What is wrong") : tr("Why it is right after all"), note,
                                     wrong ? tr("The day stays flagged on the Runs page.") : QString())},
                              12);
    const QString title = wrong ? tr("Mark as wrong") : tr("Mark as right");
    openForm<std::int64_t>(
        new FormDialog(this, title, title, fields), m_workspace,
        [note, work] { return std::bind_front(work, freshRequest(note->text())); },
        [this, row](std::int64_t) { load(row); });
}

} // namespace recondesk::ui
