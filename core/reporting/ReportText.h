#pragma once

#include "domain/Report.h"

#include <QCoreApplication>

#include <unordered_map>

namespace recondesk::reporting {

/// Words reports in the language that was installed when it was made.
class ReportText {
    Q_DECLARE_TR_FUNCTIONS(ReportText)

public:
    ReportText();

    /// Of a term, a column, a fact or a note. A code that has no words stands for itself.
    QString word(const std::string& code) const;
    bool knows(const std::string& code) const { return m_words.contains(code); }
    QString title(ReportKind kind) const { return word("report." + std::string(codeOf(kind))); }
    QString name(const ReportTable& table) const { return word("table." + table.code); }
    /// Its name, feed and currency.
    QString heading(const ReportTable& table) const;
    /// For reading: amounts and counts have separators.
    QString text(const ReportCell& cell) const;

private:
    void addTitles();
    void addColumns();
    void addLines();
    template <typename Enum>
    void addValues(const char* vocabulary);

    std::unordered_map<std::string, QString> m_words;
};

} // namespace recondesk::reporting
