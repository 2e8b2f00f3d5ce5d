#pragma once

#include "domain/Settings.h"
#include "workflow/Request.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace recondesk::ui {

class FormDialog;

/// The root cause and the note with which a diff is fixed or closed.
class ReasonFields : public QWidget {
    Q_OBJECT

public:
    explicit ReasonFields(const Policy& policy);

    void fill(const std::string& cause, const std::string& note);
    /// If one is empty, it has the form say so and gives that field the keyboard.
    bool check(FormDialog& form);
    std::string cause() const;
    workflow::Request request() const;

private:
    QComboBox* m_cause;
    QLineEdit* m_note;
};

} // namespace recondesk::ui
