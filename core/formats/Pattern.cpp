#include "formats/Pattern.h"

#include <QRegularExpression>

namespace recondesk::formats {

Pattern::Pattern(const std::string& text)
    : m_expression(text.empty() ? nullptr : std::make_shared<QRegularExpression>(QString::fromStdString(text))) {}

bool Pattern::isValid() const {
    return !m_expression || m_expression->isValid();
}

std::optional<std::vector<std::string>> Pattern::groups(std::string_view text) const {
    const auto match = m_expression ? m_expression->match(QString::fromUtf8(text)) : QRegularExpressionMatch();
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    std::vector<std::string> found;
    for (int group = std::min(1, m_expression->captureCount()); group <= m_expression->captureCount(); ++group) {
        found.push_back(match.captured(group).toStdString());
    }
    return found;
}

std::string Pattern::cut(std::string_view text) const {
    for (std::string& group : groups(text).value_or(std::vector<std::string>())) {
        if (!group.empty()) {
            return std::move(group);
        }
    }
    return {};
}

} // namespace recondesk::formats
