#include "workflow/Names.h"

#include "domain/User.h"
#include "workflow/Request.h"

#include <QString>

#include <algorithm>

namespace recondesk::workflow {

Result<std::string> cleanName(const std::string& name) {
    const QString clean =
        QString::fromStdString(name).normalized(QString::NormalizationForm_C).remove(QChar::ByteOrderMark).trimmed();
    const auto isControl = [](QChar character) { return character.category() == QChar::Other_Control; };
    if (clean.isEmpty() || clean.size() > longestName || std::ranges::any_of(clean, isControl)) {
        return fail(ErrorCode::BadName, {std::to_string(longestName)});
    }
    return clean.toStdString();
}

Result<std::string> cleanNote(const std::string& note) {
    QString clean = QString::fromStdString(note).remove(QChar::ByteOrderMark);
    clean.removeIf([](QChar character) {
        return character.category() == QChar::Other_Control && character != u'\n' && character != u'\t';
    });
    clean = clean.trimmed();
    if (clean.size() > longestNote) {
        return fail(ErrorCode::NoteTooLong, {std::to_string(longestNote)});
    }
    return clean.toStdString();
}

} // namespace recondesk::workflow
