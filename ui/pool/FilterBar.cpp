#include "pool/FilterBar.h"

#include "shell/Commands.h"
#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/Forms.h"
#include "widgets/Layout.h"
#include "widgets/SearchEdit.h"
#include "workspace/Workspace.h"

#include <QComboBox>

#include <set>

namespace recondesk::ui {

void FilterBar::Stage::applyTo(DiffFilter& filter) const {
    filter.openness = openness;
    filter.statuses = statuses;
    filter.onlyEscalated = onlyEscalated;
    filter.onlyLooped = false;
    filter.lateAt.reset();
    filter.openAt.reset();
}

FilterBar::FilterBar(const PageContext& context, PoolScope scope, QBoxLayout* tools)
    : m_context(context), m_area(areaOf(scope)),
      m_text(new SearchEdit(context.commands, m_area, tr("Trade number or status word"))),
      m_days(comboBox("dayFilter", tr("Day"))) {
    m_text->setObjectName("textFilter");
    m_text->setMaximumWidth(280);
    addLinkChip();
    setLayout(
        padded(vbox({hbox({typeChips(), Stretch{}, stageChips(scope)}), hbox({Grow{m_text}, m_days, m_link, tools})}),
               12, 10));
    addDayFilter();
    context.commands.add(this, {m_area + ".clearFilters", tr("Clear the filters"), {"Ctrl+0"}}, [this] {
        edit([linked = !linkText().isEmpty()](DiffFilter& filter) {
            const Stage stage = linked ? Stage{filter.openness} : Stage::of(filter);
            stage.applyTo(filter = {});
        });
    });
    connect(m_text, &SearchEdit::left, this, &FilterBar::left);
    connect(m_text, &SearchEdit::searched, this, [this] {
        m_filter.text = m_text->words();
        emit changed();
    });
    DiffFilter first;
    m_stages.front().second.applyTo(first);
    setFilter(first);
}

QBoxLayout* FilterBar::typeChips() {
    QBoxLayout* chips = hbox({}, 2);
    const auto add = [&](const Command& command, const QString& text, std::optional<Icon> icon,
                         EnumSet<DiffType> types) {
        QAction* action = m_context.commands.add(this, command, [this, types] {
            edit([types](DiffFilter& filter) { filter.types = filter.types == types ? EnumSet<DiffType>() : types; });
        });
        action->setCheckable(true);
        m_types.emplace_back(action, new Button(action, text, Button::Chip, icon));
        chips->addWidget(m_types.back().second);
    };
    add({m_area + ".allTypes", tr("Show all types"), letterKeys('0')}, tr("All types"), {}, {});
    for (const DiffType type : allDiffTypes) {
        const Mark mark = Words::mark(type);
        const auto digit = static_cast<char>('0' + m_types.size());
        add({m_area + u'.' + qs(codeOf(type)), tr("Show only %1").arg(mark.word), letterKeys(digit)}, mark.word,
            mark.icon, {type});
    }
    return chips;
}

QBoxLayout* FilterBar::stageChips(PoolScope scope) {
    QBoxLayout* chips = hbox({}, 2);
    const auto add = [&](const QString& id, char key, const QString& title, const QString& text, const Stage& stage) {
        QAction* action = m_context.commands.add(this, {m_area + id, title, letterKeys(key)}, [this, stage] {
            edit([stage](DiffFilter& filter) { stage.applyTo(filter); });
        });
        action->setCheckable(true);
        m_stages.emplace_back(action, stage);
        chips->addWidget(new Button(action, text, Button::Chip));
    };
    if (scope == PoolScope::Mine) {
        add(".open", 'O', tr("Show tickets to work on"), tr("To do"), {.statuses = {DiffStatus::InProgress}});
        add(".waiting", 'Q', tr("Show tickets that await approval"), tr("Awaiting approval"),
            {.statuses = {DiffStatus::AwaitingApproval}});
    } else {
        add(".open", 'O', tr("Show open diffs"), tr("Open"), {});
        add(".unclaimed", 'Q', tr("Show diffs that nobody holds"), tr("Unclaimed"), {.statuses = unclaimedStatuses});
        add(".escalated", 'Z', tr("Show escalated diffs"), tr("Escalated"), {.onlyEscalated = true});
    }
    add(".closed", 'C', tr("Show closed diffs"), tr("Closed"), {Openness::Closed});
    add(".any", 'A', tr("Show open and closed diffs"), tr("All"), {Openness::Any});
    return chips;
}

void FilterBar::addDayFilter() {
    m_days->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_context.commands.add(this, {m_area + ".days", tr("Filter by day"), letterKeys('D')},
                           [this] { openChoices(m_days); });
    connect(m_days, &QComboBox::activated, this, [this](int index) {
        if (index == 1) {
            listDays();
            askForDays();
        } else if (index == 0 || m_days->currentData().isValid()) {
            const auto day = index == 0 ? std::nullopt : std::optional(Day{m_days->currentData().toInt()});
            edit([day](DiffFilter& filter) { filter.from = filter.to = day; });
        }
    });
}

void FilterBar::addLinkChip() {
    m_link = new Button({}, Button::Outlined, Icon::X);
    m_link->setToolTip(tr("Remove this filter"));
    m_link->named("linkFilter")->onClick(this, [this] {
        edit([](DiffFilter& filter) { Stage{filter.openness}.applyTo(filter); });
    });
}

QString FilterBar::linkText() const {
    if (m_filter.openAt) {
        return tr("Open at the close of %1").arg(qs(m_filter.to.value_or(Day()).text()));
    }
    if (m_filter.statuses == EnumSet<DiffStatus>{DiffStatus::AutoFixed}) {
        return Words::mark(DiffStatus::AutoFixed).word;
    }
    return m_filter.lateAt ? tr("Past their deadline") : m_filter.onlyLooped ? tr("Back after a fix") : QString();
}

void FilterBar::askForDays() {
    const std::vector<Run>& runs = m_context.workspace.runs();
    auto* days = new DayRangeEdit;
    if (!runs.empty()) {
        days->setRange({m_filter.from.value_or(runs.front().day), m_filter.to.value_or(runs.back().day)});
    }
    auto* form = new FormDialog(this, tr("Filter by day"), tr("Apply"), field(tr("Business days"), days));
    connect(form, &FormDialog::submitted, this, [this, form, days] {
        edit([range = days->range()](DiffFilter& filter) {
            filter.from = range.from;
            filter.to = range.to;
        });
        form->accept();
    });
    form->open();
}

void FilterBar::listDays() {
    std::set<Day, std::greater<>> days;
    for (const Run& run : m_context.workspace.runs()) {
        if (m_context.workspace.isSelected(run.feedId)) {
            days.insert(run.day);
        }
    }
    m_days->clear();
    m_days->addItems({tr("All days"), tr("Range of days…")});
    for (const Day day : days) {
        m_days->addItem(qs(day.text()), day.number);
    }
    if (m_filter.from && m_filter.to) {
        const QString chosen = Words::days(*m_filter.from, *m_filter.to);
        if (m_days->findText(chosen) < 0) {
            m_days->insertItem(2, chosen);
        }
        m_days->setCurrentText(chosen);
    }
}

void FilterBar::edit(const std::function<void(DiffFilter&)>& change) {
    DiffFilter edited = m_filter;
    edited.text = m_text->words();
    change(edited);
    // A close is of one day.
    edited.openAt = edited.to == m_filter.to ? edited.openAt : std::nullopt;
    setFilter(edited);
    emit changed();
}

void FilterBar::setFilter(const DiffFilter& filter) {
    m_filter = filter;
    m_filter.feedId.reset();
    m_filter.cause.reset();
    m_text->setWords(filter.text);
    m_types.front().first->setChecked(filter.types.empty());
    for (std::size_t index = 0; index < allDiffTypes.size(); ++index) {
        m_types[index + 1].first->setChecked(filter.types.contains(allDiffTypes[index]));
    }
    for (const auto& [action, stage] : m_stages) {
        action->setChecked(stage == Stage::of(filter));
    }
    m_link->setText(linkText());
    m_link->setHidden(linkText().isEmpty());
    listDays();
}

bool FilterBar::narrows() const {
    return !linkText().isEmpty() || !m_filter.types.empty() || m_filter.from || !m_filter.text.empty();
}

void FilterBar::showCounts(const PoolSummary& ofAllTypes) {
    m_types.front().second->withNote(Words::count(ofAllTypes.count));
    for (std::size_t index = 0; index < allDiffTypes.size(); ++index) {
        m_types[index + 1].second->withNote(Words::count(ofAllTypes.countByType[index]));
    }
}

} // namespace recondesk::ui
