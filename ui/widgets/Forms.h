#pragma once

#include "domain/Calendar.h"

#include <QDialog>

class QBoxLayout;
class QComboBox;
class QDateEdit;
class QLineEdit;

namespace recondesk::ui {

class Banner;
class Button;

/// How long, in milliseconds, a search waits for the next key.
inline constexpr int typingPause = 200;

QDate toDate(Day day);

/// A control under its caption, which also becomes its accessible name.
QBoxLayout* field(const QString& caption, QWidget* control, const QString& hint = {});
QLineEdit* lineEdit(const QString& id, const QString& text = {});
QLineEdit* passwordEdit(const QString& id);
/// For the reason that goes with an action.
QLineEdit* noteEdit(const QString& id, const QString& text = {});
QComboBox* comboBox(const QString& id, const QString& accessibleName = {});
/// Drops its list down from a key, and gives the keyboard back after the choice.
void openChoices(QComboBox* box);

/// A first and a last day, which stay in order.
class DayRangeEdit : public QWidget {
    Q_OBJECT

public:
    DayRangeEdit();
    DayRange range() const;
    void setRange(DayRange range);

signals:
    void edited();

private:
    QDateEdit* m_from;
    QDateEdit* m_to;
};

/// A small form, which stays open with its error until what it asks for has worked. It deletes itself when closed.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& title, const QString& verb, QLayout* fields);
    void setVerb(const QString& verb);
    void setBusy(bool busy);
    void refuse(const Error& error);
    void refuse(const QString& reason);
    /// Call it when the fields have grown or shrunk.
    void fitHeight();

signals:
    void submitted();

private:
    Banner* m_error;
    Button* m_submit;
};

struct FileRequest {
    enum Mode : std::uint8_t { OpenOne, OpenMany, SaveAs, NameNew };
    Mode mode = OpenOne;
    QString title;
    QString filter;
    QString suggestion; ///< A path, whose ending is also added to a name typed without one.
};

void askForFiles(QWidget* parent, const FileRequest& request, std::function<void(const QStringList&)> chosen);

} // namespace recondesk::ui
