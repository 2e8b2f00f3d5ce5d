#include "import/TotalsDialog.h"

#include "import/ImportDraft.h"
#include "text/Words.h"
#include "widgets/DialogFrame.h"
#include "widgets/Notices.h"
#include "widgets/Table.h"

namespace recondesk::ui {

TotalsDialog::TotalsDialog(const ImportDraft& draft, Worker& worker, QWidget* parent)
    : QDialog(parent), m_verdict(new Banner), m_progress(new JobProgress(m_job)),
      m_all(new Button(tr("Show those that agree"), Button::Chip)),
      m_lines(new Table(tr("Totals by day and hour"), {{tr("Day and hour"), 140},
                                                       {{}, 96},
                                                       {tr("Ledger count"), 104, Cell::Kind::Number},
                                                       {tr("Channel count"), 110, Cell::Kind::Number},
                                                       {tr("Gap"), 76, Cell::Kind::Number},
                                                       {tr("Ledger sum"), 0, Cell::Kind::Number},
                                                       {tr("Channel sum"), 0, Cell::Kind::Number},
                                                       {tr("Gap"), 0, Cell::Kind::Number},
                                                       {{}, 52}})) {
    m_lines->setObjectName("totals");
    m_lines->setSelectionMode(QAbstractItemView::ExtendedSelection);
    addKeys(m_all->named("totals.all"), 'A');
    QBoxLayout* footer =
        hbox({Grow{new Label(tr("A gap is the channel's figure less the ledger's."), Label::Muted)}, m_all});
    frameDialog(
        this, tr("Totals by day and hour"),
        tr("Totals cannot show errors that cancel out, so nothing is stored and no day counts as reconciled."),
        vbox({padded(vbox({m_verdict, m_progress}), 14, 12), Grow{m_lines}, divider(), padded(footer, 14, 10)}, 0),
        {980, 560});
    m_lines->setFocus();
    connect(m_all, &Button::toggled, this, &TotalsDialog::showLines);
    m_job.start(
        worker,
        [paths = draft.paths(), settings = draft.feed().value_or(Feed()).settings](Progress& progress) {
            return workflow::checkTotals(paths, settings, progress);
        },
        [this](const Result<workflow::TotalsCheck>& check) {
            m_progress->follow();
            if (!check) {
                m_verdict->report(check.error());
                return;
            }
            m_check = *check;
            m_all->setChecked(m_check.toMatch.empty());
            showVerdict();
            showLines();
        });
    m_progress->follow();
}

void TotalsDialog::showVerdict() {
    if (m_check.days == 0) {
        m_verdict->say(Tone::Warning, tr("Neither side has a trade or a total, so nothing was compared."));
        return;
    }
    if (m_check.toMatch.empty()) {
        m_verdict->say(Tone::Success, tr("Every count and sum agrees."));
        return;
    }
    constexpr std::size_t most = 6;
    QStringList ranges;
    for (std::size_t index = 0; index < std::min(most, m_check.toMatch.size()); ++index) {
        ranges += qs(m_check.toMatch[index].text());
    }
    if (m_check.toMatch.size() > most) {
        ranges += tr("and the others below");
    }
    m_verdict->say(Tone::Warning,
                   tr("Days that differ: %1 of %2. Get the full records for these times, and match them:")
                           .arg(Words::count(m_check.differingDays), Words::count(m_check.days)) +
                       u'\n' + dotted(ranges));
}

void TotalsDialog::showLines() {
    std::vector<workflow::TotalsLine> shown;
    std::ranges::copy_if(m_check.lines, std::back_inserter(shown),
                         [all = m_all->isChecked()](const workflow::TotalsLine& line) { return all || line.differs; });
    m_lines->setRows(static_cast<int>(shown.size()),
                     [shown](int row, int column) { return cellsOf(shown.at(row)).at(column); });
}

Cells TotalsDialog::cellsOf(const workflow::TotalsLine& line) {
    const Cell::Look look = line.hour ? Cell::Look::Plain : Cell::Look::Strong;
    const auto gap = [](std::int64_t size, const QString& text) {
        return size == 0 ? Cell::number("0", Cell::Look::Muted) : Cell::toned(text, Tone::Danger, Cell::Kind::Number);
    };
    const QString when = qs(workflow::HourRange::of(line.day, line.hour).text());
    return {{.text = line.hour ? "    " + when.section(u' ', 1) : when, .look = look},
            Cell::of(line.differs ? Mark{Icon::CircleAlert, Tone::Danger, tr("Differs")}
                                  : Mark{Icon::Check, Tone::Success, tr("Agrees")}),
            Cell::number(Words::count(line.ledger.count), look),
            Cell::number(Words::count(line.channel.count), look),
            gap(line.gap.count, (line.gap.count < 0 ? "−" : "+") + Words::count(std::abs(line.gap.count))),
            Cell::number(Words::amount({line.ledger.amountMinor, line.currency}), look),
            Cell::number(Words::amount({line.channel.amountMinor, line.currency}), look),
            gap(line.gap.amountMinor, Words::signedAmount({line.gap.amountMinor, line.currency})),
            Cell::muted(qs(line.currency.code()))};
}

} // namespace recondesk::ui
