#include "widgets/Forms.h"

#include "widgets/Button.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "workflow/Request.h"

#include <QComboBox>
#include <QDateEdit>
#include <QFileDialog>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace recondesk::ui {
namespace {

QDateEdit* dayEdit(const QString& id, const QString& accessibleName) {
    auto* edit = new QDateEdit;
    edit->setObjectName(id);
    edit->setAccessibleName(accessibleName);
    edit->setDisplayFormat("yyyy-MM-dd");
    edit->setDateRange({firstYear, 1, 1}, {lastYear, 12, 31});
    edit->setCalendarPopup(true);
    edit->setKeyboardTracking(false);
    return edit;
}

Day dayIn(const QDateEdit& edit) {
    return {static_cast<std::int32_t>(toDate({}).daysTo(edit.date()))};
}

} // namespace

QDate toDate(Day day) {
    return QDate(1970, 1, 1).addDays(day.number);
}

QBoxLayout* field(const QString& caption, QWidget* control, const QString& hint) {
    auto* label = new Label(caption, Label::Strong);
    label->setBuddy(control);
    control->setAccessibleName(caption);
    control->setAccessibleDescription(hint);
    QBoxLayout* layout = vbox({label, control}, 4);
    if (!hint.isEmpty()) {
        layout->addWidget(new Label(hint, Label::Small, Label::Wrap));
    }
    return layout;
}

QLineEdit* lineEdit(const QString& id, const QString& text) {
    auto* edit = new QLineEdit(text);
    edit->setObjectName(id);
    return edit;
}

QLineEdit* passwordEdit(const QString& id) {
    QLineEdit* edit = lineEdit(id);
    edit->setEchoMode(QLineEdit::Password);
    return edit;
}

QLineEdit* noteEdit(const QString& id, const QString& text) {
    QLineEdit* edit = lineEdit(id, text);
    edit->setMaxLength(workflow::longestNote);
    return edit;
}

QComboBox* comboBox(const QString& id, const QString& accessibleName) {
    auto* box = new QComboBox;
    box->setObjectName(id);
    box->setAccessibleName(accessibleName);
    box->setItemDelegate(new QStyledItemDelegate(box));
    box->setMaxVisibleItems(14);
    return box;
}

void openChoices(QComboBox* box) {
    // The list closes before its Enter is delivered, which would otherwise open the row that has the keyboard.
    if (QWidget* before = box->window()->focusWidget(); before != nullptr && before != box) {
        QObject::connect(box, &QComboBox::activated, before, qOverload<>(&QWidget::setFocus),
                         static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    }
    box->setFocus();
    box->showPopup();
}

DayRangeEdit::DayRangeEdit() : m_from(dayEdit("firstDay", tr("First day"))), m_to(dayEdit("lastDay", tr("Last day"))) {
    setLayout(hbox({Grow{m_from}, new Label(tr("to"), Label::Muted), Grow{m_to}}));
    setFocusProxy(m_from);
    connect(m_from, &QDateEdit::dateChanged, this, [this] {
        setRange({dayIn(*m_from), std::max(dayIn(*m_from), dayIn(*m_to))});
        emit edited();
    });
    connect(m_to, &QDateEdit::dateChanged, this, [this] {
        setRange({std::min(dayIn(*m_from), dayIn(*m_to)), dayIn(*m_to)});
        emit edited();
    });
}

DayRange DayRangeEdit::range() const {
    return {dayIn(*m_from), dayIn(*m_to)};
}

void DayRangeEdit::setRange(DayRange range) {
    for (const auto& [edit, day] : {std::pair{m_from, range.from}, std::pair{m_to, range.to}}) {
        if (dayIn(*edit) != day) {
            const QSignalBlocker quiet(edit);
            edit->setDate(toDate(day));
        }
    }
}

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& verb, QLayout* fields)
    : QDialog(parent), m_error(new Banner), m_submit(new Button(verb, Button::Primary)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_error->setObjectName("refusal");
    m_submit->named("submit")->onClick(this, [this] { emit submitted(); });
    Button* cancel = (new Button(tr("Cancel")))->onClick(this, [this] { reject(); });
    QBoxLayout* content = vbox(
        {new Label(title, Label::Lead, Label::Wrap), fields, m_error, Stretch{}, hbox({Stretch{}, cancel, m_submit})},
        14);
    content->addStrut(400);
    setLayout(padded(content, 24, 20));
    m_submit->setDefault(true);
}

void FormDialog::setVerb(const QString& verb) {
    m_submit->setText(verb);
}

void FormDialog::setBusy(bool busy) {
    m_submit->setEnabled(!busy);
}

void FormDialog::refuse(const Error& error) {
    setBusy(false);
    m_error->report(error);
    fitHeight();
}

void FormDialog::refuse(const QString& reason) {
    setBusy(false);
    m_error->say(Tone::Danger, reason);
    fitHeight();
}

void FormDialog::fitHeight() {
    layout()->activate();
    resize(width(), layout()->totalHeightForWidth(width()));
}

void askForFiles(QWidget* parent, const FileRequest& request, std::function<void(const QStringList&)> chosen) {
    auto* dialog = new QFileDialog(parent, request.title, request.suggestion, request.filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (request.mode >= FileRequest::SaveAs) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix(QFileInfo(request.suggestion).suffix());
        dialog->setOption(QFileDialog::DontConfirmOverwrite, request.mode == FileRequest::NameNew);
    } else {
        dialog->setFileMode(request.mode == FileRequest::OpenMany ? QFileDialog::ExistingFiles
                                                                  : QFileDialog::ExistingFile);
    }
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [dialog, chosen = std::move(chosen)] { chosen(dialog->selectedFiles()); });
    dialog->open();
}

} // namespace recondesk::ui
