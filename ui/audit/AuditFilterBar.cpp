#include "audit/AuditFilterBar.h"

#include "audit/AuditWords.h"
#include "settings/Fields.h"
#include "shell/Commands.h"
#include "text/Words.h"
#include "widgets/Forms.h"
#include "widgets/Layout.h"
#include "widgets/SearchEdit.h"
#include "workspace/Workspace.h"

#include <QAbstractItemView>
#include <QDateTime>

namespace recondesk::ui {
namespace {

/// An item's data that is no value to filter by.
constexpr int keepAsItIs = -1;
constexpr int askForRange = 0;

Instant startOf(Day day) {
    return toDate(day).startOfDay().toSecsSinceEpoch();
}

template <typename Enum>
std::optional<Enum> valueIn(const QVariant& data) {
    return data.isValid() ? std::optional(static_cast<Enum>(data.toInt())) : std::nullopt;
}

void restart(QComboBox* box, const QString& first) {
    box->clear();
    box->addItem(first);
}

void addItem(QComboBox* box, const QString& text, const QVariant& data, bool current) {
    box->addItem(text, data);
    if (current) {
        box->setCurrentIndex(box->count() - 1);
    }
}

} // namespace

AuditFilterBar::AuditFilterBar(const PageContext& context, QBoxLayout* tools)
    : m_context(context), m_text(new SearchEdit(context.commands, "audit", tr("Trade, name or reason"))),
      m_people(addChoice({"audit.person", tr("Filter by person"), letterKeys('P')}, 130,
                         [this](const QVariant& name) { m_filter.userName = name.toString().toStdString(); })),
      m_actions(addChoice({"audit.action", tr("Filter by action"), letterKeys('A')}, 180,
                          [this](const QVariant& action) { m_filter.action = valueIn<AuditAction>(action); })),
      m_objects(addChoice({"audit.object", tr("Filter by kind of thing"), letterKeys('B')}, 150,
                          [this](const QVariant& object) {
                              m_filter.object = valueIn<AuditObject>(object);
                              m_filter.objectId.reset();
                          })),
      m_days(addChoice({"audit.days", tr("Filter by day"), letterKeys('D')}, 200,
                       [this](const QVariant& choice) { chooseDays(choice); })) {
    m_text->setMaximumWidth(280);
    QBoxLayout* line = hbox({});
    for (QWidget* control : std::initializer_list<QWidget*>{m_text, m_people, m_actions, m_objects, m_days}) {
        line->addWidget(control, control->maximumWidth());
    }
    line->addStretch(1);
    line->addLayout(tools);
    setLayout(padded(line, 12, 10));
    connect(m_text, &SearchEdit::searched, this, &AuditFilterBar::changed);
    connect(m_text, &SearchEdit::left, this, &AuditFilterBar::left);
    context.commands.add(this, {"audit.clearFilters", tr("Clear the filters"), {"Ctrl+0"}}, [this] {
        setFilter({});
        emit changed();
    });
}

QComboBox* AuditFilterBar::addChoice(const Command& command, int width,
                                     const std::function<void(const QVariant&)>& choose) {
    QComboBox* box = comboBox(command.id, command.title);
    // It gives way on a small screen.
    box->setMinimumWidth(90);
    box->setMaximumWidth(width);
    m_context.commands.add(this, command, [box] { openChoices(box); });
    connect(box, &QComboBox::activated, this, [this, box, choose] {
        if (const QVariant choice = box->currentData(); choice != QVariant(keepAsItIs)) {
            choose(choice);
            emit changed();
            emit left();
        }
    });
    return box;
}

AuditFilter AuditFilterBar::filter() const {
    AuditFilter filter = m_filter;
    filter.text = m_text->words();
    if (m_range) {
        filter.span = {startOf(m_range->from), startOf(m_range->to + 1)};
    }
    return filter;
}

void AuditFilterBar::setFilter(const AuditFilter& filter) {
    m_filter = filter;
    m_range.reset();
    m_text->setWords(filter.text);
}

void AuditFilterBar::takeOver(const AuditFilterBar& previous) {
    setFilter(previous.m_filter);
    m_range = previous.m_range;
    m_text->setWords(previous.m_text->words());
}

void AuditFilterBar::listChoices() {
    // Someone else's work reloads the page too, and must not reset a list that is open.
    if (std::ranges::any_of(findChildren<QComboBox*>(),
                            [](const QComboBox* box) { return box->view()->isVisible(); })) {
        return;
    }
    restart(m_people, tr("Everyone"));
    for (const User& user : m_context.workspace.users()) {
        addItem(m_people, qs(user.name), qs(user.name), user.name == m_filter.userName);
    }
    restart(m_actions, tr("All actions"));
    for (const AuditAction action : everyValue<AuditAction>()) {
        addItem(m_actions, AuditWords::mark(action).word, static_cast<int>(action), action == m_filter.action);
    }
    listObjects();
    listDays();
}

void AuditFilterBar::listObjects() {
    restart(m_objects, tr("Everything"));
    if (m_filter.object && m_filter.objectId) {
        addItem(m_objects, AuditWords::name(*m_filter.object, *m_filter.objectId), keepAsItIs, true);
    }
    for (const AuditObject object : everyValue<AuditObject>()) {
        addItem(m_objects, AuditWords::name(object), static_cast<int>(object),
                object == m_filter.object && !m_filter.objectId);
    }
}

void AuditFilterBar::listDays() {
    restart(m_days, tr("All days"));
    for (const auto& [count, title] : {std::pair{1, tr("Today")}, {7, tr("Last 7 days")}, {30, tr("Last 30 days")}}) {
        addItem(m_days, title, count, m_range && m_range->to == today() && m_range->from + (count - 1) == today());
    }
    if (m_range && m_days->currentIndex() == 0) {
        addItem(m_days, Words::days(m_range->from, m_range->to), keepAsItIs, true);
    }
    m_days->addItem(tr("Range of days…"), askForRange);
}

void AuditFilterBar::chooseDays(const QVariant& choice) {
    if (!choice.isValid()) {
        m_range.reset();
    } else if (choice.toInt() == askForRange) {
        askForDays();
    } else {
        m_range = {today() + (1 - choice.toInt()), today()};
    }
}

void AuditFilterBar::askForDays() {
    auto* days = new DayRangeEdit;
    days->setRange(m_range.value_or(DayRange{today(), today()}));
    auto* form = new FormDialog(this, tr("Filter by day"), tr("Apply"), field(tr("Days"), days));
    connect(form, &FormDialog::submitted, this, [this, form, days] {
        m_range = days->range();
        form->accept();
        emit changed();
    });
    form->open();
}

Day AuditFilterBar::today() const {
    return {
        static_cast<std::int32_t>(toDate({}).daysTo(QDateTime::fromSecsSinceEpoch(m_context.workspace.now()).date()))};
}

} // namespace recondesk::ui
