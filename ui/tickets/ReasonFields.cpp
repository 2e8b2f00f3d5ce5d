#include "tickets/ReasonFields.h"

#include "text/Words.h"
#include "widgets/Forms.h"
#include "widgets/Layout.h"
#include "widgets/Submit.h"

#include <QComboBox>
#include <QLineEdit>

namespace recondesk::ui {

ReasonFields::ReasonFields(const Policy& policy) : m_cause(comboBox("cause")), m_note(noteEdit("note")) {
    std::vector<std::string_view> causes(builtInCauses.begin(), builtInCauses.end());
    causes.insert(causes.end(), policy.moreCauses.begin(), policy.moreCauses.end());
    for (const std::string_view cause : causes) {
        m_cause->addItem(Words::rootCause(cause), qs(cause));
    }
    // None is proposed: a cause that was merely left standing would spoil the count of causes.
    m_cause->setCurrentIndex(-1);
    m_cause->setPlaceholderText(tr("Choose…"));
    m_cause->setFixedWidth(180);
    m_note->setMinimumWidth(320);
    m_note->setPlaceholderText(tr("What happened, and how you know"));
    setLayout(hbox({field(tr("Root cause"), m_cause), field(tr("Note"), m_note)}, 12));
    setFocusProxy(m_cause);
}

void ReasonFields::fill(const std::string& cause, const std::string& note) {
    m_cause->setCurrentIndex(m_cause->findData(qs(cause)));
    m_note->setText(qs(note));
}

bool ReasonFields::check(FormDialog& form) {
    if (cause().empty()) {
        form.refuse(tr("Choose a root cause."));
        m_cause->setFocus();
        return false;
    }
    if (request().note.empty()) {
        form.refuse(Error{ErrorCode::NoteNeeded});
        m_note->setFocus();
        return false;
    }
    return true;
}

std::string ReasonFields::cause() const {
    return m_cause->currentData().toString().toStdString();
}

workflow::Request ReasonFields::request() const {
    return freshRequest(m_note->text());
}

} // namespace recondesk::ui
