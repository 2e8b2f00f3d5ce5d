#pragma once

#include <QLineEdit>
#include <QTimer>

namespace recondesk::ui {

class Commands;

/// A list's text filter. It waits for a pause in the typing, or for Enter.
class SearchEdit : public QLineEdit {
    Q_OBJECT

public:
    /// Adds the commands `area`.filter and `area`.clearText.
    SearchEdit(Commands& commands, const QString& area, const QString& placeholder);

    std::string words() const { return text().trimmed().toStdString(); }
    /// Does not count as a search.
    void setWords(const std::string& words);

signals:
    void searched();
    /// The keyboard should go back to the list.
    void left();

private:
    void apply();

    std::string m_applied;
    QTimer m_pause;
};

} // namespace recondesk::ui
