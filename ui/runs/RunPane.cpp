#include "runs/RunPane.h"

#include "runs/DayWords.h"
#include "runs/ProofDialog.h"
#include "runs/SampleDialog.h"
#include "shell/Commands.h"
#include "shell/TradeDialog.h"
#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/Label.h"
#include "widgets/Notices.h"
#include "widgets/Table.h"
#include "workflow/Sampling.h"
#include "workspace/Workspace.h"

namespace recondesk::ui {

RunPane::RunPane(const PageContext& context) : m_context(context) {
    setObjectName("runPane");
    m_showDiffs = context.commands.add(this, {"runs.diffs", tr("Show the day's diffs"), {"D", "Alt+D"}}, [this] {
        const Run& run = m_day.runs.back();
        m_context.go.showDiffs({.openness = run.openDiffs > 0 ? Openness::Open : Openness::Any,
                                .feedId = run.feedId,
                                .from = run.day,
                                .to = run.day});
    });
    m_showDiffs->setEnabled(false);
    m_review = context.commands.add(this, {"runs.sample", tr("Check the sample of matched trades…"), letterKeys('S')},
                                    [this] { m_openSample(); });
    m_review->setEnabled(false);
}

void RunPane::showDay(const FeedDay& day) {
    m_day = day;
    m_showDiffs->setEnabled(day.raisedDiffs());
    if (const Run* run = day.run()) {
        open(run->id);
    } else {
        showNoRun();
    }
}

void RunPane::showNoRun() {
    m_load.abandon();
    m_review->setEnabled(false);
    const QString day = qs(m_day.day.text());
    const QString feed = qs(m_day.feed.name);
    Mark heading = m_day.mark();
    if (!m_day.due) {
        heading.word = tr("No run is due for %1").arg(day);
        present(emptyView(
            heading, tr("%1 is due from its first run on, on its days of the week, once a day is over.").arg(feed)));
        return;
    }
    heading.word = tr("No run for %1").arg(day);
    QAction* import = m_context.commands.find("import.choose");
    present(emptyView(heading, tr("%1 has not been reconciled for this day, so nothing is known about it.").arg(feed),
                      import == nullptr ? nullptr : new Button(import, tr("Choose files…"), Button::Primary)));
}

void RunPane::open(std::int64_t runId) {
    m_load.start(
        m_context.workspace.lookups(),
        [runId](workflow::Session& session) -> Result<Detail> {
            RD_TRY(auto stored, workflow::runDetail(session, runId));
            RD_TRY(auto sample, workflow::runSample(session, runId));
            return Detail{std::move(stored), std::move(sample)};
        },
        [this](const Result<Detail>& detail) {
            m_review->setEnabled(detail && !detail->sample.empty());
            if (detail) {
                showDetail(*detail);
            } else {
                present(errorView(detail.error()));
            }
        });
}

void RunPane::showDetail(const Detail& detail) {
    const Run& run = detail.run;
    const QString title = dotted({qs(m_context.workspace.feed(run.feedId).name), qs(run.day.text())});
    QBoxLayout* heading =
        hbox({vbox({hbox({new Label(title, Label::Lead, Label::Elide),
                          new Badge(run.id == m_day.run()->id ? m_day.mark() : DayWords::standing(run)), Stretch{}}),
                    new Label(dotted({tr("Run by %1 at %2").arg(qs(run.userName), Words::moment(run.time)),
                                      m_day.locked ? tr("Signed off and locked") : QString()}),
                              Label::Small, Label::Wrap)},
                   2)});
    if (m_showDiffs->isEnabled()) {
        heading->addWidget(new Button(m_showDiffs, tr("Show diffs"), Button::Outlined, Icon::Inbox));
    }
    QBoxLayout* content = vbox({heading}, 16);
    if (QLayout* why = explanation(run)) {
        content->addLayout(why);
    }
    if (run.waiting && run.current) {
        content->addWidget(
            notice(Tone::Warning, tr("Its ledger is shared, and has rows that no feed has answered for. The day is not "
                                     "reconciled until the other feeds have been run with the same ledger.")));
    }
    if (run.kind != RunKind::Held && run.kind != RunKind::Opening) {
        content->addWidget(counts(run.counts));
    }
    for (const Proof& proof : detail.proofs) {
        content->addLayout(proofTable(detail, proof));
    }
    if (run.current && !detail.shifts.empty()) {
        content->addLayout(shiftTable(detail.shifts));
    }
    if (!detail.sample.empty()) {
        content->addLayout(sampleCard(detail));
    }
    if (!detail.files.empty()) {
        content->addLayout(inputs(detail.files));
    }
    if (m_day.runs.size() > 1) {
        content->addLayout(versions());
    }
    content->addStretch(1);
    present(padded(content, 20, 16));
}

QLayout* RunPane::explanation(const Run& run) const {
    const QString reasons = DayWords::reasons(run.holds);
    if (run.kind == RunKind::Accepted) {
        return vbox(
            {notice(Tone::Info, tr("Accepted by %1: %2").arg(qs(run.userName), qs(run.note)) + u'\n' + reasons)});
    }
    if (run.kind == RunKind::NoTrade && !run.note.empty()) {
        return vbox(
            {notice(Tone::Info, tr("Declared a day without trade by %1: %2").arg(qs(run.userName), qs(run.note)))});
    }
    if (run.kind == RunKind::Opening) {
        const QString meaning = tr("These are the items that were open at go-live, as of the end of this day. It is "
                                   "not a business day.");
        return vbox({notice(Tone::Info, (meaning + u'\n' + qs(run.note)).trimmed())});
    }
    if (run.kind != RunKind::Held) {
        return nullptr;
    }
    QBoxLayout* why = vbox({new Label(tr("Why it was held"), Label::Strong), notice(Tone::Warning, reasons)});
    if (run.holding) {
        const bool unmapped = std::ranges::any_of(run.holds, [](const Hold& hold) {
            return hold.guard == Guard::TooManyDiffs && hold.cause.reason == Reason::UnmappedStatus;
        });
        const QStringList lines{std::ranges::any_of(m_day.runs, &Run::current)
                                    ? tr("It has raised and closed nothing. The day's earlier run stays in force.")
                                    : tr("It has raised and closed nothing, and the day is not reconciled."),
                                unmapped ? tr("Map the status under Settings, Status maps, and then run it again.")
                                         : tr("If a file is wrong, import the day again with the right one.")};
        why->addWidget(new Label(lines.join(u'\n'), Label::Muted, Label::Wrap));
    }
    return why;
}

QWidget* RunPane::counts(const RunCounts& counts) {
    QBoxLayout* line = hbox({}, 4);
    for (const auto& [title, count] :
         {std::pair{tr("Trades"), counts.trades}, std::pair{tr("Matched"), counts.matched},
          std::pair{tr("In transit"), counts.inTransit}, std::pair{tr("New diffs"), counts.raised},
          std::pair{tr("False alarms"), counts.falseAlarms}, std::pair{tr("Superseded"), counts.superseded}}) {
        line->addLayout(
            vbox({new Label(title, Label::Small, Label::Elide), new Label(Words::count(count), Label::Lead)}, 0), 1);
    }
    return card(padded(line, 14, 10));
}

QBoxLayout* RunPane::proofTable(const Detail& detail, const Proof& proof) {
    const auto total = [&proof](const QString& title, std::int64_t minor) {
        return Cells{{.text = title, .look = Cell::Look::Strong},
                     {},
                     Cell::number(Words::amount({minor, proof.currency}), Cell::Look::Strong)};
    };
    std::vector<Cells> rows{total(tr("Ledger total"), proof.ledgerMinor)};
    for (const ProofLine& line : proof.lines) {
        rows.push_back({{Words::name(line.item)},
                        Cell::number(Words::count(line.tradeCount), Cell::Look::Muted),
                        Cell::number(Words::signedAmount({line.amountMinor, proof.currency})),
                        {.icon = Icon::ChevronRight}});
    }
    rows.push_back(total(tr("Channel total"), proof.channelMinor));

    const QString currency = qs(proof.currency.code());
    auto* table = new Table(tr("Proof"), {{tr("From the ledger to the channel")},
                                          {tr("Trades"), 80, Cell::Kind::Number},
                                          {currency, 140, Cell::Kind::Number},
                                          {{}, 36}});
    table->setObjectName("proof");
    table->setRows(rows);
    table->onOpen(this, [this, run = detail.run, proof, threeWay = detail.threeWay()](int row) {
        if (row >= 1 && row <= std::ssize(proof.lines)) {
            (new ProofDialog(m_context.workspace, {run, proof.currency, proof.lines[row - 1], threeWay}, this))->open();
        }
    });
    return vbox({new Label(tr("Proof"), Label::Strong), boxed(table)});
}

QBoxLayout* RunPane::shiftTable(const std::vector<PeriodShift>& shifts) {
    auto* table = new Table(tr("Cross-day trades"), {{tr("Trade")},
                                                     {tr("Source"), 84},
                                                     {tr("Filed on"), 100},
                                                     {tr("Belongs to"), 100},
                                                     {tr("Amount"), 130, Cell::Kind::Number}});
    table->setObjectName("shifts");
    table->setRows(static_cast<int>(shifts.size()), [shifts](int row, int column) {
        const PeriodShift& shift = shifts.at(row);
        return Cells{Cell::id(Words::trade(shift.subject)),
                     Cell::muted(Words::name(shift.source)),
                     {qs(shift.filed.text())},
                     {qs(shift.period.text())},
                     Cell::number(Words::signedAmount(shift.amount) + u' ' + qs(shift.amount.currency.code()))}
            .at(column);
    });
    table->onOpen(this, [this, shifts](int row) {
        (new TradeDialog(m_context, qs(shifts.at(row).subject.tradeNo), this))->open();
    });
    QWidget* box = boxed(table);
    table->fitRows(5);
    return vbox({hbox({new Label(tr("Cross-day trades"), Label::Strong),
                       new Label(Words::count(std::ssize(shifts)), Label::Muted), Stretch{}}),
                 box});
}

QBoxLayout* RunPane::sampleCard(const Detail& detail) {
    m_openSample = [this, run = detail.run, threeWay = detail.threeWay()] {
        (new SampleDialog(m_context.workspace, run, threeWay, this))->open();
    };
    const bool reviews = m_context.workspace.user().mayActAs(Role::Operator);
    QBoxLayout* content =
        vbox({hbox({Grow{new Label(SampleDialog::progress(detail.sample))},
                    new Button(m_review, reviews ? tr("Check…") : tr("Open…"), Button::Outlined, Icon::Dices)})});
    for (const SampledTrade& trade : detail.sample) {
        if (trade.review && trade.review->wrong) {
            content->addWidget(notice(Tone::Danger, tr("%1 was marked wrong by %2: %3")
                                                        .arg(Words::trade(trade.subject), qs(trade.review->userName),
                                                             qs(trade.review->note))));
        }
    }
    return vbox({new Label(tr("Sample of matched trades"), Label::Strong), card(padded(content, 14, 10))});
}

QBoxLayout* RunPane::inputs(const std::vector<RunFile>& files) {
    QBoxLayout* list = vbox({}, 10);
    for (const RunFile& file : files) {
        auto* facts = new Label(
            dotted({Words::formatName(file.format), Words::rows(file.rows), "SHA-256 " + qs(file.sha256).left(8)}),
            Label::Small, Label::Wrap);
        facts->setToolTip(plainTip(qs(file.sha256)));
        auto* source = new Label(Words::name(file.source), Label::Muted);
        source->setFixedWidth(64);
        QBoxLayout* line = hbox({source, vbox({new Label(qs(file.name), Label::Body, Label::Elide), facts}, 0)});
        if (file.totalsChecked) {
            line->addWidget(new Badge(Words::totalsChecked()));
        }
        list->addLayout(line);
    }
    return vbox({new Label(tr("Inputs"), Label::Strong), card(padded(list, 14, 10))});
}

QBoxLayout* RunPane::versions() {
    std::vector<Cells> rows;
    rows.reserve(m_day.runs.size());
    for (const Run& run : m_day.runs) {
        rows.push_back({Cell::of(DayWords::standing(run)),
                        {Words::moment(run.time)},
                        Cell::muted(qs(run.userName)),
                        m_day.flagged(run) ? Cell::of({Icon::Flag, Tone::Danger, FeedDay::tr("Wrong match")}) : Cell(),
                        {.icon = Icon::ChevronRight}});
    }
    auto* table = new Table(tr("This day's runs"), {{{}, 120}, {{}, 150}, {}, {}, {{}, 36}});
    table->setObjectName("versions");
    table->setRows(rows);
    table->onOpen(this, [this, runs = m_day.runs](int row) { open(runs.at(row).id); });
    return vbox({new Label(table->accessibleName(), Label::Strong), boxed(table)});
}

} // namespace recondesk::ui
