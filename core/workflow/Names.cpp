#include "workflow/Names.h"

#include "domain/User.h"

#include <QString>

#include <algorithm>

namespace recondesk::workflow {

Result<std::string> cleanName(const std::string& name) {
    const QString clean = QString::fromStdString(name).normalized(QString::NormalizationForm_C).trimmed();
    const auto isControl = [](QChar character) { return character.category() == QChar::Other_Control; };
    if (clean.isEmpty() || clean.size() > longestName || std::ranges::any_of(clean, isControl)) {
        return fail(ErrorCode::BadName, {std::to_string(longestName)});
    }
    return clean.toStdString();
}

} // namespace recondesk::workflow
