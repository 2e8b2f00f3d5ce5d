#include "formats/Layout.h"

#include "formats/Encoding.h"
#include "formats/Limits.h"

namespace recondesk::formats {
namespace {

constexpr auto npos = std::string_view::npos;

std::vector<std::string> keysOf(const std::vector<std::string>& columns) {
    std::vector<std::string> keys(columns.size());
    std::ranges::transform(columns, keys.begin(), columnKey);
    return keys;
}

int findKey(const std::vector<std::string>& keys, const ColumnNames& names) {
    for (const std::string& name : names) {
        if (const auto found = std::ranges::find(keys, columnKey(name)); found != keys.end()) {
            return static_cast<int>(found - keys.begin());
        }
    }
    return noColumn;
}

/// How near a line comes to being a profile's header.
struct Fit {
    int present = 0;
    std::string missing;
    std::string format;
    std::int64_t line = 0;
};

Fit fitOf(const std::vector<std::string>& keys, const Profile& profile, std::int64_t line) {
    Fit fit{.format = profile.name, .line = line};
    const auto need = [&](const ColumnNames& names) {
        if (findKey(keys, names) != noColumn) {
            ++fit.present;
        } else {
            fit.missing += (fit.missing.empty() ? "" : ", ") + names.front();
        }
    };
    for (const Field field : {Field::TradeNo, Field::Amount, Field::Time}) {
        need(profile.rules.front().columns.at(static_cast<std::size_t>(field)));
    }
    if (!profile.kindColumn.empty()) {
        need(profile.kindColumn);
    }
    for (const std::string& name : profile.header) {
        need({name});
    }
    return fit;
}

Result<> bindColumns(Layout& layout) {
    if (layout.columns.size() > limits::columns) {
        return fail(ErrorCode::TooManyColumns, {std::to_string(limits::columns)});
    }
    const auto keys = keysOf(layout.columns);
    layout.kindColumn = findKey(keys, layout.profile->kindColumn);
    for (const RowRule& rule : layout.profile->rules) {
        auto& bound = layout.fieldColumns.emplace_back();
        for (std::size_t field = 0; field < fieldCount; ++field) {
            const int column = bound.at(field) = findKey(keys, rule.columns.at(field));
            if (column != noColumn && std::ranges::count(keys, keys[column]) > 1) {
                return Failure(Error{.code = ErrorCode::RepeatedColumn, .column = layout.columns[column]});
            }
        }
    }
    return {};
}

char lineEndOf(std::string_view head) {
    const std::size_t first = head.find_first_of("\r\n");
    const std::size_t after = head.find_first_not_of('\r', first);
    return first != npos && head[first] == '\r' && (after == npos || head[after] != '\n') ? '\r' : '\n';
}

/// Tries the lines at the top of a file as headers.
class HeaderSearch {
public:
    HeaderSearch(const Document& document, const Profiles& profiles, std::string encoding)
        : m_document(document), m_profiles(profiles), m_encoding(std::move(encoding)) {}

    Result<std::optional<Layout>> tryLine(std::string_view bytes, std::int64_t line) {
        for (const auto& profile : m_profiles) {
            RD_TRY(const std::string text, decoded(bytes, *profile));
            if (line == 1 && std::ranges::any_of(profile->companions, [&](const std::string& title) {
                    return unwrapped(text).starts_with(title);
                })) {
                return fail(ErrorCode::ArchiveWithoutTable);
            }
            for (const char delimiter : {',', '\t', ';'}) {
                Layout layout{.profile = profile,
                              .dialect = {.delimiter = delimiter},
                              .encoding = profile->encoding.empty() ? m_encoding : profile->encoding,
                              .columns = splitLine(text, delimiter)};
                const Fit fit = fitOf(keysOf(layout.columns), *profile, line);
                if (fit.missing.empty()) {
                    RD_CHECK(bindColumns(layout));
                    return layout;
                }
                if (fit.present > m_nearest.present || m_nearest.line == 0) {
                    m_nearest = fit;
                }
            }
        }
        return std::nullopt;
    }

    Error whyNone(std::string_view head) const {
        const std::string_view text = trimmed(head);
        if (text.empty()) {
            return {.code = ErrorCode::FileEmpty};
        }
        if (text.starts_with('<') || text.starts_with('{')) {
            const std::string_view start = text.substr(0, 120);
            return {.code = ErrorCode::ErrorReply, .details = {std::string(start)}};
        }
        if (m_nearest.present >= 2 || (m_profiles.size() == 1 && m_nearest.line > 0)) {
            return {.code = ErrorCode::MissingColumns,
                    .details = {m_nearest.missing, m_nearest.format},
                    .line = m_nearest.line};
        }
        return {.code = ErrorCode::UnknownFormat};
    }

private:
    Result<std::string> decoded(std::string_view bytes, const Profile& profile) {
        if (isAscii(bytes)) {
            return std::string(bytes);
        }
        if (m_encoding.empty() && profile.encoding.empty()) {
            RD_TRY(m_encoding, detectEncoding(*m_document.bytes));
        }
        RD_TRY(Decoder decoder, Decoder::open(profile.encoding.empty() ? m_encoding : profile.encoding));
        std::string text;
        return decoder.decode(bytes, text) ? text : std::string();
    }

    const Document& m_document;
    const Profiles& m_profiles;
    std::string m_encoding;
    Fit m_nearest;
};

Result<Layout> findHeader(const Document& document, const Profiles& profiles, const std::string& encoding) {
    constexpr std::uint64_t headBytes = 1U << 17;
    std::string head;
    RD_CHECK(document.bytes->append(0, std::min(headBytes, document.bytes->size()), head));
    const char lineEnd = lineEndOf(head);
    const bool marked = markedEncoding(head) == utf8;
    const std::size_t begin = marked ? 3 : 0;
    if (head.size() == document.bytes->size()) {
        head += lineEnd;
    }
    HeaderSearch search(document, profiles, marked ? std::string(utf8) : encoding);
    std::size_t start = begin;
    for (std::int64_t line = 1; line <= std::int64_t{limits::linesAboveHeader} + 1; ++line) {
        const std::size_t end = head.find(lineEnd, start);
        if (end == npos) {
            break;
        }
        auto layout = search.tryLine(std::string_view(head).substr(start, end - start), line);
        if (!layout) {
            layout.error().line = layout.error().code == ErrorCode::ArchiveWithoutTable ? 0 : line;
            return Failure(layout.error());
        }
        start = end + 1;
        if (*layout) {
            (*layout)->dialect.lineEnd = lineEnd;
            (*layout)->bodyBegin = std::min<std::uint64_t>(start, document.bytes->size());
            (*layout)->encoding = marked ? utf8 : (*layout)->encoding;
            return std::move(**layout);
        }
    }
    return Failure(search.whyNone(std::string_view(head).substr(begin)));
}

} // namespace

int Layout::find(const ColumnNames& names) const {
    return findKey(keysOf(columns), names);
}

Result<Layout> recognise(const Document& document, const Profiles& profiles, const std::string& encoding) {
    auto layout = findHeader(document, profiles, encoding);
    if (!layout) {
        layout.error().file = document.name;
    }
    return layout;
}

} // namespace recondesk::formats
