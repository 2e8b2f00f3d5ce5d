#pragma once

#include "formats/Layout.h"

namespace recondesk::formats {

inline constexpr std::array delimiters{',', '\t', ';', '|'};

/// The lines at the top of a file, among which its header is.
class Head {
public:
    /// `encoding` may be empty.
    static Result<Head> of(const Document& document, std::string encoding);

    std::size_t lineCount() const { return m_lines.size(); }
    std::string_view bytes(std::size_t line) const;
    std::string_view text() const {
        return std::string_view(m_text).substr(m_lines.empty() ? 0 : m_lines.front().first);
    }
    /// The first line from `from` on that is not blank.
    std::size_t firstFilled(std::size_t from = 0) const;

    /// The line's bare values; none if it is not text in that encoding. An empty `encoding` is the file's.
    Result<std::vector<std::string>> cells(std::size_t line, const Dialect& dialect, const std::string& encoding);
    /// For a profile whose header, or else whose first row, is this line.
    Result<Layout> layout(std::shared_ptr<const Profile> profile, std::size_t line, Dialect dialect,
                          ColumnNames columns) const;

private:
    explicit Head(const Document& document) : m_document(&document) {}

    const Document* m_document;
    std::string m_text;
    std::vector<std::pair<std::size_t, std::size_t>> m_lines;
    std::string m_encoding;
    bool m_marked = false;
    char m_lineEnd = '\n';
};

Dialect dialectOf(const Profile& profile, char delimiter);

} // namespace recondesk::formats
