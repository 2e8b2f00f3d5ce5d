#include "import/ProfileForm.h"

#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/Forms.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"

#include <QComboBox>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLineEdit>
#include <QRegularExpression>
#include <QStackedWidget>

namespace recondesk::ui {
namespace {

constexpr std::array shownFields{Field::TradeNo,   Field::Amount,    Field::Time,      Field::Status, Field::RefundNo,
                                 Field::Direction, Field::AmountOut, Field::Date,      Field::Fee,    Field::Currency,
                                 Field::Serial,    Field::Balance,   Field::VoucherNo, Field::Channel};

QStringList commaSeparated(const QString& text) {
    static const QRegularExpression comma("\\s*[,，]\\s*");
    return text.trimmed().split(comma, Qt::SkipEmptyParts);
}

/// A profile gives one name, or a list.
QStringList namesIn(const QJsonValue& value) {
    return value.isUndefined() ? QStringList() : value.toVariant().toStringList();
}

void addRow(QGridLayout* grid, const QString& caption, QWidget* control) {
    const int row = grid->rowCount();
    control->setAccessibleName(caption);
    control->setFixedWidth(210);
    grid->addWidget(new Label(caption, Label::Body, Label::Elide), row, 0);
    grid->addWidget(control, row, 1);
    grid->setColumnStretch(0, 1);
    grid->setVerticalSpacing(6);
}

ScrollPane* scrolling(QLayout* content) {
    auto* pane = new ScrollPane;
    pane->present(padded(vbox({content, Stretch{}}), 14, 10));
    return pane;
}

} // namespace

QString ProfileForm::caption(Field field) {
    const std::array<QString, shownFields.size()> captions{
        tr("Trade number"),   tr("Amount, or money in"), tr("Time"),
        tr("Status"),         tr("Refund number"),       tr("Direction"),
        tr("Money out"),      tr("Date, if apart"),      tr("Fee"),
        tr("Currency"),       tr("Channel's serial"),    tr("Running balance"),
        tr("Voucher number"), tr("Booked to channel")};
    return captions.at(std::ranges::find(shownFields, field) - shownFields.begin());
}

ProfileForm::ProfileForm()
    : m_pages(new QStackedWidget), m_words(new ScrollPane), m_kindColumn(comboBox("profile.kind")),
      m_filterColumn(comboBox("profile.filter")), m_filterMode(comboBox("profile.filterMode")) {
    QBoxLayout* tabs = hbox({}, 2);
    for (const QString& title : {tr("Columns"), tr("Words"), tr("Options")}) {
        const int index = static_cast<int>(m_tabs.size());
        m_tabs.push_back((new Button(title, Button::Chip))
                             ->named(QString("profile.tab%1").arg(index))
                             ->onKey(QString("Alt+%1").arg(index + 1))
                             ->onClick(this, [this, index] { openTab(index); }));
        tabs->addWidget(m_tabs.back());
    }
    tabs->addStretch(1);
    m_pages->addWidget(scrolling(columnsTab()));
    m_pages->addWidget(m_words);
    m_pages->addWidget(scrolling(optionsTab()));
    setLayout(vbox({padded(tabs, 10, 6), divider(), Grow{m_pages}}, 0));
    openTab(0);
}

void ProfileForm::openTab(int index) {
    m_pages->setCurrentIndex(index);
    for (int each = 0; Button* tab : m_tabs) {
        tab->setChecked(each++ == index);
    }
}

QLayout* ProfileForm::columnsTab() {
    auto* grid = new QGridLayout;
    for (const Field field : shownFields) {
        QComboBox* box = m_columns[field] = comboBox("profile." + qs(codeOf(field)));
        addRow(grid, caption(field), box);
        connect(box, &QComboBox::activated, this, [this, box, field] {
            m_answered.insert(field);
            setIn("columns", qs(codeOf(field)), box->currentData().toString());
        });
        if (field == Field::RefundNo) {
            addRow(grid, tr("Payment or refund"), m_kindColumn);
        }
    }
    connect(m_kindColumn, &QComboBox::activated, this, [this] {
        m_profile.remove("kinds");
        set("kind_column", m_kindColumn->currentData().toString());
    });
    return grid;
}

QComboBox* ProfileForm::choice(const char* key, const Choices& choices) {
    QComboBox* box = comboBox(QString("profile.") + key);
    for (const auto& [title, value] : choices) {
        box->addItem(title, value);
    }
    connect(box, &QComboBox::activated, this, [this, box, key] {
        const QString value = box->currentData().toString();
        set(key, value == "true"                               ? QJsonValue(true)
                 : QString(key) == "names" && !value.isEmpty() ? QJsonValue(QJsonArray{value})
                                                               : value);
    });
    m_loaders.emplace_back([this, box, key] {
        const QString value = m_profile.value(key).isArray() ? "1" : m_profile.value(key).toVariant().toString();
        box->setCurrentIndex(std::max(0, box->findData(value)));
    });
    return box;
}

QLineEdit* ProfileForm::text(const QString& id, const QString& example, const std::function<QString()>& read,
                             const std::function<void(const QString&)>& write) {
    QLineEdit* edit = lineEdit("profile." + id);
    edit->setPlaceholderText(example);
    connect(edit, &QLineEdit::textChanged, this, [write](const QString& typed) { write(typed.trimmed()); });
    m_loaders.emplace_back([edit, read] {
        const QSignalBlocker quiet(edit);
        edit->setText(read());
    });
    return edit;
}

QLayout* ProfileForm::optionsTab() {
    const auto plain = [this](const char* key, const QString& example) {
        return text(
            key, example, [this, key] { return m_profile.value(key).toString(); },
            [this, key](const QString& typed) { set(key, typed); });
    };
    const std::pair fromFile{tr("As the file shows"), QString()};
    auto* grid = new QGridLayout;
    addRow(grid, tr("Amounts are in"),
           choice("amount_unit", {{tr("Yuan, dollars or the like"), ""},
                                  {tr("Fen, cents or the like"), "minor"},
                                  {tr("Hundredths"), "hundredths"}}));
    addRow(grid, tr("Decimal mark"), choice("decimal_mark", {fromFile, {"1,234.50", "."}, {"1.234,50", ","}}));
    addRow(grid, tr("A fee that was charged"),
           choice("fee_is_negative", {{tr("Is positive"), ""}, {tr("Is negative"), "true"}}));
    addRow(grid, tr("Currency"), plain("currency", tr("The feed's")));
    addRow(grid, tr("Dates"),
           choice("date_order", {fromFile,
                                 {tr("Day first"), "day_first"},
                                 {tr("Month first"), "month_first"},
                                 {tr("Year first"), "year_first"}}));
    addRow(grid, tr("Time zone"), plain("time_zone", tr("The feed's")));
    addRow(grid, tr("Encoding"), plain("encoding", fromFile.first));
    addRow(grid, tr("Trade number's pattern"),
           text(
               "pattern", tr("Such as ORD-\\d+"), [this] { return m_profile.value("patterns")["trade_no"].toString(); },
               [this](const QString& typed) { setIn("patterns", "trade_no", typed); }));

    m_filterMode->addItem(tr("Leave out"), "skip");
    m_filterMode->addItem(tr("Keep only"), "keep");
    m_filterWords = text(
        "filterWords", tr("Words, between commas"),
        [this] {
            const QJsonObject filter = m_profile.value("filters")[0].toObject();
            m_filterMode->setCurrentIndex(filter.contains("keep") ? 1 : 0);
            return namesIn(filter.value(m_filterMode->currentData().toString())).join(", ");
        },
        [this](const QString&) { writeFilter(); });
    for (QComboBox* box : {m_filterColumn, m_filterMode}) {
        connect(box, &QComboBox::activated, this, &ProfileForm::writeFilter);
    }
    addRow(grid, tr("Filter rows"), m_filterMode);
    addRow(grid, tr("…whose column"), m_filterColumn);
    addRow(grid, tr("…is one of"), m_filterWords);

    addRow(grid, tr("First row"), choice("names", {{tr("Names the columns"), ""}, {tr("Is a trade"), "1"}}));
    addRow(grid, tr("Fixed widths, in bytes"),
           text(
               "widths", tr("Such as 20, 12, 19"), [this] { return namesIn(m_profile.value("widths")).join(", "); },
               [this](const QString& typed) {
                   QJsonArray widths;
                   for (const QString& width : commaSeparated(typed)) {
                       widths.append(width.toInt());
                   }
                   set("widths", widths.isEmpty() ? QJsonValue("") : widths);
               }));
    return grid;
}

void ProfileForm::writeFilter() {
    const QString column = m_filterColumn->currentData().toString();
    const QJsonArray words = QJsonArray::fromStringList(commaSeparated(m_filterWords->text()));
    QJsonArray filters = m_profile.value("filters").toArray();
    if (!filters.isEmpty()) {
        filters.removeFirst();
    }
    if (!column.isEmpty()) {
        // Until a word is typed, it leaves nothing out.
        filters.prepend(QJsonObject{{"column", column},
                                    {words.isEmpty() ? "skip" : m_filterMode->currentData().toString(), words}});
    }
    set("filters", filters.isEmpty() ? QJsonValue("") : filters);
}

void ProfileForm::set(const QString& key, const QJsonValue& value) {
    m_profile[key] = value == QJsonValue("") ? QJsonValue(QJsonValue::Undefined) : value;
    emit edited();
}

void ProfileForm::setIn(const QString& key, const QString& member, const QJsonValue& value) {
    QJsonObject members = m_profile.value(key).toObject();
    for (const QString& other : members.keys()) {
        if (other.compare(member, Qt::CaseInsensitive) == 0) {
            members.remove(other);
        }
    }
    if (value != QJsonValue("")) {
        members.insert(member, value);
    }
    set(key, members);
}

QString ProfileForm::columnOf(Field field) const {
    return m_profile.value("columns")[qs(codeOf(field))].toString();
}

void ProfileForm::present(const workflow::FilePreview& preview, bool afresh) {
    const bool sameWords = std::tie(preview.statuses, preview.directions, preview.kinds) ==
                           std::tie(m_preview.statuses, m_preview.directions, m_preview.kinds);
    m_preview = preview;
    m_profile = QJsonDocument::fromJson(QByteArray::fromStdString(preview.profile)).object();
    if (afresh) {
        m_answered.clear();
        // A file that reads already has no open question.
        if (preview.isKnown) {
            m_answered.insert_range(shownFields);
        }
        std::ranges::for_each(m_loaders, [](const auto& load) { load(); });
    }
    showColumns();
    if (afresh || !sameWords) {
        showWords();
    }
}

void ProfileForm::showColumns() {
    const auto offer = [this](QComboBox* box, const QStringList& chosen, bool asks) {
        QStringList offered{QString()};
        for (const std::string& column : m_preview.columns) {
            offered += column.empty() || column == "#line" ? QStringList() : QStringList(qs(column));
        }
        // A list that is open stays as it is.
        if (box->property("offered") != offered) {
            box->setProperty("offered", offered);
            box->clear();
            for (const QString& column : offered) {
                box->addItem(column.isEmpty() ? tr("None") : column, column);
            }
        }
        const auto found = std::ranges::find_first_of(chosen, offered);
        box->setCurrentIndex(found != chosen.end() ? box->findData(*found) : asks ? -1 : 0);
    };
    const QStringList open = unanswered();
    for (const auto& [field, box] : m_columns) {
        QStringList candidates;
        std::ranges::transform(m_preview.candidates[field], std::back_inserter(candidates), qs);
        box->setPlaceholderText(candidates.size() > 1 ? candidates.join(tr(" or ")) + u'?' : tr("Choose…"));
        offer(box, columnOf(field).isEmpty() ? QStringList() : QStringList(columnOf(field)),
              open.contains(caption(field)));
    }
    offer(m_kindColumn, namesIn(m_profile.value("kind_column")), false);
    offer(m_filterColumn, namesIn(m_profile.value("filters")[0]["column"]), false);
}

QStringList ProfileForm::unanswered() const {
    QStringList captions;
    for (const Field field : shownFields) {
        const bool needed = field == Field::Time || (field == Field::Amount && columnOf(Field::Net).isEmpty()) ||
                            (field == Field::TradeNo && !m_profile.value("reference_optional").toBool());
        const bool asked = (m_preview.candidates[field].size() > 1 || std::ranges::contains(m_preview.lost, field)) &&
                           !m_answered.contains(field);
        if (columnOf(field).isEmpty() && (needed || asked)) {
            captions += caption(field);
        }
    }
    return captions;
}

QString ProfileForm::useOf(const QString& column) const {
    const auto* field = std::ranges::find(shownFields, column, [this](Field each) { return columnOf(each); });
    return column.isEmpty() || field == shownFields.end() ? QString() : caption(*field);
}

void ProfileForm::addWords(QBoxLayout* into, const QString& title, const char* key,
                           const std::vector<workflow::FilePreview::Word>& words, const Choices& meanings) {
    auto* grid = new QGridLayout;
    for (const auto& [word, rows, meaning] : words) {
        QComboBox* box = comboBox(QString("profile.%1:%2").arg(key, qs(word)));
        for (const auto& [name, code] : meanings) {
            box->addItem(name, code);
        }
        box->setCurrentIndex(std::max(0, box->findData(qs(meaning))));
        addRow(grid, dotted({word.empty() ? tr("(empty)") : qs(word), Words::rows(rows)}), box);
        connect(box, &QComboBox::activated, this, [this, box, key, word = qs(word)] {
            const QString code = box->currentData().toString();
            for (auto* list : {&m_preview.statuses, &m_preview.directions, &m_preview.kinds}) {
                for (auto& each : *list) {
                    each.meaning = qs(each.word) == word ? code.toStdString() : each.meaning;
                }
            }
            QJsonObject kind = m_profile.value("kinds")[word].toObject();
            kind["is"] = code;
            setIn(key, word, QString(key) == "kinds" ? QJsonValue(kind) : code);
        });
    }
    into->addWidget(words.empty() ? new QWidget : new Label(title, Label::Strong));
    into->addLayout(grid);
}

void ProfileForm::showWords() {
    Choices states{{tr("Not mapped: raises an E2"), ""}};
    for (const State state : {State::Paid, State::Refunded, State::Pending, State::Closed}) {
        states.emplace_back(Words::name(state), qs(codeOf(state)));
    }
    QBoxLayout* lists = vbox({}, 8);
    addWords(lists, tr("Statuses"), "statuses", m_preview.statuses, states);
    addWords(lists, tr("Directions"), "directions", m_preview.directions,
             {{tr("Not mapped"), ""}, {tr("Money in"), "in"}, {tr("Money out"), "out"}});
    addWords(lists, tr("Kinds of row"), "kinds", m_preview.kinds,
             {{tr("Payment"), "trade"},
              {tr("Refund"), "refund"},
              {tr("Reversal"), "reversal"},
              {tr("No trade, such as a payout"), "other"}});
    if (m_preview.statuses.empty()) {
        lists->addWidget(
            new Label(tr("Without a status column, every row counts as paid or refunded."), Label::Muted, Label::Wrap));
    }
    lists->addStretch(1);
    m_words->presentInPlace(padded(lists, 14, 10));
}

} // namespace recondesk::ui
