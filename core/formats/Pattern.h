#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

class QRegularExpression;

namespace recondesk::formats {

/// A regular expression over UTF-8 text. Any thread may use it. An empty one matches nothing.
class Pattern {
public:
    Pattern() = default;
    /// It is compiled when first used.
    explicit Pattern(const std::string& text);
    bool isValid() const;

    explicit operator bool() const { return m_expression != nullptr; }
    bool isIn(std::string_view text) const { return groups(text).has_value(); }
    /// Of the first match.
    std::optional<std::vector<std::string>> groups(std::string_view text) const;
    /// The first group that is not empty, or the whole match if the pattern has none. Empty without a match.
    std::string cut(std::string_view text) const;

private:
    std::shared_ptr<const QRegularExpression> m_expression;
};

} // namespace recondesk::formats
