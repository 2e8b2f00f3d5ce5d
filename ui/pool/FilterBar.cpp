#include "pool/FilterBar.h"

#include "shell/Commands.h"
#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/Forms.h"
#include "widgets/Layout.h"
#include "workspace/Workspace.h"

#include <QComboBox>
#include <QLineEdit>

#include <set>

namespace recondesk::ui {

FilterBar::FilterBar(const PageContext& context, QBoxLayout* tools)
    : m_context(context), m_text(lineEdit("textFilter")), m_days(comboBox("dayFilter", tr("Day"))) {
    setLayout(padded(vbox({hbox({typeChips(), Stretch{}, opennessChips()}), hbox({m_text, m_days, tools})}), 12, 10));
    addTextFilter();
    addDayFilter();
    context.commands.add(this, {"pool.clearFilters", tr("Clear the filters"), {"Ctrl+0"}},
                         [this] { edit([](DiffFilter& filter) { filter = {.openness = filter.openness}; }); });
    setFilter({});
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
    add({"pool.allTypes", tr("Show all types"), {"0", "Alt+0"}}, tr("All types"), {}, {});
    for (const DiffType type : allDiffTypes) {
        const Mark mark = Words::mark(type);
        const QString digit = QString::number(m_types.size());
        add({"pool." + qs(codeOf(type)), tr("Show only %1").arg(mark.word), {digit, "Alt+" + digit}}, mark.word,
            mark.icon, {type});
    }
    return chips;
}

QBoxLayout* FilterBar::opennessChips() {
    QBoxLayout* chips = hbox({}, 2);
    const auto add = [&](const Command& command, const QString& text, Openness openness) {
        QAction* action = m_context.commands.add(
            this, command, [this, openness] { edit([openness](DiffFilter& filter) { filter.openness = openness; }); });
        action->setCheckable(true);
        m_openness.push_back(action);
        chips->addWidget(new Button(action, text, Button::Chip));
    };
    add({"pool.open", tr("Show open diffs"), {"O", "Alt+O"}}, tr("Open"), Openness::Open);
    add({"pool.closed", tr("Show closed diffs"), {"C", "Alt+C"}}, tr("Closed"), Openness::Closed);
    add({"pool.any", tr("Show open and closed diffs"), {"A", "Alt+A"}}, tr("All"), Openness::Any);
    return chips;
}

void FilterBar::addTextFilter() {
    m_text->setPlaceholderText(tr("Trade number or status word"));
    m_text->setAccessibleName(tr("Filter by text"));
    m_text->setClearButtonEnabled(true);
    m_text->setFixedWidth(280);
    m_text->addAction(themedIcon(Icon::Search), QLineEdit::LeadingPosition);
    const auto apply = [this] {
        m_pause.stop();
        if (const std::string text = m_text->text().trimmed().toStdString(); text != m_filter.text) {
            m_filter.text = text;
            emit changed();
        }
    };
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, apply);
    connect(m_text, &QLineEdit::textChanged, this, [this] { m_pause.start(typingPause); });
    connect(m_text, &QLineEdit::returnPressed, this, apply);
    connect(m_text, &QLineEdit::returnPressed, this, &FilterBar::left);
    m_context.commands.add(this, {"pool.filter", tr("Filter by text"), {"/", "Ctrl+F"}}, [this] {
        m_text->setFocus();
        m_text->selectAll();
    });
    m_context.commands.add(m_text, {"pool.clearText", tr("Clear the text filter"), {"Esc"}, true}, [this] {
        m_text->clear();
        emit left();
    });
}

void FilterBar::addDayFilter() {
    m_days->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_context.commands.add(this, {"pool.days", tr("Filter by day"), {"D", "Alt+D"}}, [this] { m_days->showPopup(); });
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
    edited.text = m_text->text().trimmed().toStdString();
    change(edited);
    setFilter(edited);
    emit changed();
}

void FilterBar::setFilter(const DiffFilter& filter) {
    m_filter = filter;
    m_filter.feedId.reset();
    m_filter.cause.reset();
    m_text->setText(qs(filter.text));
    m_types.front().first->setChecked(filter.types.empty());
    for (std::size_t index = 0; index < allDiffTypes.size(); ++index) {
        m_types[index + 1].first->setChecked(filter.types.contains(allDiffTypes[index]));
    }
    for (std::size_t index = 0; index < m_openness.size(); ++index) {
        m_openness[index]->setChecked(index == static_cast<std::size_t>(filter.openness));
    }
    listDays();
}

bool FilterBar::narrows() const {
    return !m_filter.types.empty() || m_filter.from || !m_filter.text.empty();
}

void FilterBar::showCounts(const PoolSummary& ofAllTypes) {
    m_types.front().second->withNote(Words::count(ofAllTypes.count));
    for (std::size_t index = 0; index < allDiffTypes.size(); ++index) {
        m_types[index + 1].second->withNote(Words::count(ofAllTypes.countByType[index]));
    }
}

} // namespace recondesk::ui
