#include "formats/Head.h"

#include "formats/Encoding.h"
#include "formats/Limits.h"

namespace recondesk::formats {
namespace {

char lineEndOf(std::string_view head) {
    const std::size_t first = head.find_first_of("\r\n");
    const std::size_t after = head.find_first_not_of('\r', first);
    return first != npos && head[first] == '\r' && (after == npos || head[after] != '\n') ? '\r' : '\n';
}

/// Such as 20260914, or the 260914 of UnionPay's INN26091488ZM.
std::optional<Day> dayNamedIn(const std::string& path) {
    static const Pattern date(R"((?:INN|(?<!\d)20)(\d\d)-?(\d\d)-?(\d\d)(?:\d\dZM|(?!\d))[^/\\]*$)");
    const auto parts = date.groups(path);
    return parts ? Day::fromDate(2000 + std::stoi(parts->at(0)), std::stoi(parts->at(1)), std::stoi(parts->at(2)))
                 : std::nullopt;
}

} // namespace

Dialect dialectOf(const Profile& profile, char delimiter) {
    return {.delimiter = delimiter,
            .cellStarts = profile.cellStarts,
            .shortestRow = profile.shortestRow,
            .spaced = profile.spaced};
}

Result<Head> Head::of(const Document& document, std::string encoding) {
    constexpr std::uint64_t headBytes = 1U << 17;
    Head head(document);
    RD_TRY(head.m_text, firstBytes(*document.bytes, headBytes));
    head.m_lineEnd = lineEndOf(head.m_text);
    head.m_marked = markedEncoding(head.m_text) == utf8;
    head.m_encoding = head.m_marked ? std::string(utf8) : std::move(encoding);
    if (head.m_text.size() == document.bytes->size()) {
        head.m_text += head.m_lineEnd;
    }
    for (std::size_t start = head.m_marked ? 3 : 0, end = 0;
         head.m_lines.size() <= limits::linesAboveHeader && (end = head.m_text.find(head.m_lineEnd, start)) != npos;
         start = end + 1) {
        head.m_lines.emplace_back(start, end);
    }
    return head;
}

std::string_view Head::bytes(std::size_t line) const {
    return std::string_view(m_text).substr(m_lines[line].first, m_lines[line].second - m_lines[line].first);
}

std::size_t Head::firstFilled(std::size_t from) const {
    while (from < lineCount() && trimmed(bytes(from)).empty()) {
        ++from;
    }
    return from;
}

Result<std::vector<std::string>> Head::cells(std::size_t line, const Dialect& dialect, const std::string& encoding) {
    std::vector<std::string> cells = rawCells(bytes(line), dialect);
    if (!isAscii(bytes(line))) {
        if (m_encoding.empty() && encoding.empty()) {
            RD_TRY(m_encoding, detectEncoding(*m_document->bytes));
        }
        RD_TRY(Decoder decoder, Decoder::open(encoding.empty() || m_marked ? m_encoding : encoding));
        for (std::string& cell : cells) {
            if (!decoder.decode(std::exchange(cell, {}), cell)) {
                return std::vector<std::string>();
            }
        }
    }
    std::ranges::transform(cells, cells.begin(), cleanCell);
    return cells;
}

Result<Layout> Head::layout(std::shared_ptr<const Profile> profile, std::size_t line, Dialect dialect,
                            ColumnNames columns) const {
    dialect.lineEnd = m_lineEnd;
    const std::size_t body = profile->names.empty() ? m_lines[line].second + 1 : m_lines[line].first;
    Layout made{.dialect = dialect,
                .encoding = profile->encoding.empty() || m_marked ? m_encoding : profile->encoding,
                .columns = std::move(columns),
                .bodyBegin = std::min<std::uint64_t>(body, m_document->bytes->size())};
    made.namedDay =
        profile->timeFormat == Profile::TimeFormat::WithoutYear ? dayNamedIn(m_document->name) : std::nullopt;
    made.profile = std::move(profile);
    RD_CHECK(made.bind());
    return made;
}

} // namespace recondesk::formats
