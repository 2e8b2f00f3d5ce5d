#pragma once

#include "workflow/Profiles.h"

#include <QJsonObject>
#include <QWidget>

#include <set>

class QBoxLayout;
class QComboBox;
class QGridLayout;
class QLineEdit;
class QStackedWidget;

namespace recondesk::ui {

class Button;
class ScrollPane;

/// The controls of a profile. It keeps whatever else the profile says, so a built-in format can be adjusted.
class ProfileForm : public QWidget {
    Q_OBJECT

public:
    ProfileForm();

    /// With `afresh`, it is another profile, and what was typed gives way.
    void present(const workflow::FilePreview& preview, bool afresh);
    QJsonObject profile() const { return m_profile; }
    /// The captions of the fields whose columns have yet to be chosen.
    QStringList unanswered() const;
    /// What the column has been chosen for; empty if nothing.
    QString useOf(const QString& column) const;

signals:
    void edited();

private:
    using Choices = std::vector<std::pair<QString, QString>>;
    static QString caption(Field field);

    QLayout* columnsTab();
    QLayout* optionsTab();
    QComboBox* choice(const char* key, const Choices& choices);
    QLineEdit* text(const QString& id, const QString& example, const std::function<QString()>& read,
                    const std::function<void(const QString&)>& write);
    void openTab(int index);
    void showColumns();
    void showWords();
    void addWords(QBoxLayout* into, const QString& title, const char* key,
                  const std::vector<workflow::FilePreview::Word>& words, const Choices& meanings);
    void writeFilter();
    /// An empty value removes it.
    void set(const QString& key, const QJsonValue& value);
    void setIn(const QString& key, const QString& member, const QJsonValue& value);
    QString columnOf(Field field) const;

    QJsonObject m_profile;
    workflow::FilePreview m_preview;
    std::set<Field> m_answered;
    std::map<Field, QComboBox*> m_columns;
    std::vector<std::function<void()>> m_loaders;
    std::vector<Button*> m_tabs;
    QStackedWidget* m_pages;
    ScrollPane* m_words;
    QComboBox* m_kindColumn;
    QComboBox* m_filterColumn;
    QComboBox* m_filterMode;
    QLineEdit* m_filterWords = nullptr;
};

} // namespace recondesk::ui
