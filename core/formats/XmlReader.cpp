#include "formats/XmlReader.h"

#include "formats/Limits.h"

#include <expat.h>

namespace recondesk::formats {
namespace {

std::string_view localName(const char* name) {
    const char* end = name;
    for (; *end != '\0'; ++end) {
        name = *end == ':' ? end + 1 : name;
    }
    return {name, end};
}

class Reading {
public:
    explicit Reading(XmlHandler& handler) : m_handler(handler), m_parser(XML_ParserCreate("UTF-8"), XML_ParserFree) {
        XML_SetUserData(m_parser.get(), this);
        XML_SetElementHandler(
            m_parser.get(),
            [](void* self, const char* name, const char** attributes) { of(self).open(name, attributes); },
            [](void* self, const char* name) { of(self).close(name); });
        XML_SetCharacterDataHandler(
            m_parser.get(), [](void* self, const char* text, int length) { of(self).m_text.append(text, length); });
        XML_SetEntityDeclHandler(
            m_parser.get(), [](void* self, const char*, int, const char*, int, const char*, const char*, const char*,
                               const char*) { of(self).check(fail(ErrorCode::BadXml, {"it declares entities"})); });
    }

    Result<> feed(std::string_view piece, bool last) {
        if (!m_begun) {
            // Editors and templates leave blank lines above the declaration, where XML allows none.
            piece.remove_prefix(piece.starts_with("\uFEFF") ? 3 : 0);
            const std::string_view blank = piece.substr(0, piece.find_first_not_of(" \t\r\n"));
            m_skippedLines += std::ranges::count(blank, '\n');
            piece.remove_prefix(blank.size());
            m_begun = !piece.empty();
        }
        m_sinceTag += piece.size();
        if (m_sinceTag > 4 * limits::rowBytes) {
            return failAt(line(), ErrorCode::RowTooLong, {std::to_string(limits::rowBytes >> 10)});
        }
        if (XML_Parse(m_parser.get(), piece.data(), static_cast<int>(piece.size()), last ? 1 : 0) == XML_STATUS_OK) {
            return {};
        }
        return !m_outcome ? m_outcome
                          : failAt(line(), ErrorCode::BadXml, {XML_ErrorString(XML_GetErrorCode(m_parser.get()))});
    }

private:
    static Reading& of(void* self) { return *static_cast<Reading*>(self); }
    std::int64_t line() const { return XmlElement(nullptr, nullptr, m_parser.get(), m_skippedLines).line(); }

    void open(const char* name, const char** attributes) {
        if (m_outcome) {
            check(++m_depth > limits::nesting ? fail(ErrorCode::BadXml, {"it is nested too deeply"})
                                              : m_handler.open({name, attributes, m_parser.get(), m_skippedLines}));
        }
    }

    void close(const char* name) {
        if (m_outcome) {
            --m_depth;
            check(m_handler.close(localName(name), m_text));
        }
    }

    void check(Result<>&& outcome) {
        m_text.clear();
        m_sinceTag = 0;
        if (!outcome) [[unlikely]] {
            m_outcome = std::move(outcome);
            m_outcome.error().line = m_outcome.error().line != 0 ? m_outcome.error().line : line();
            XML_StopParser(m_parser.get(), XML_FALSE);
        }
    }

    XmlHandler& m_handler;
    std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> m_parser;
    Result<> m_outcome;
    std::string m_text;
    std::size_t m_depth = 0;
    std::size_t m_sinceTag = 0;
    std::int64_t m_skippedLines = 0;
    bool m_begun = false;
};

} // namespace

std::string_view XmlElement::name() const {
    return localName(m_name);
}

std::string_view XmlElement::attribute(std::string_view name) const {
    for (const char** pair = m_attributes; *pair != nullptr; pair += 2) {
        if (localName(pair[0]) == name) {
            return pair[1];
        }
    }
    return {};
}

void XmlElement::forEachAttribute(const std::function<void(std::string_view, std::string_view)>& take) const {
    for (const char** pair = m_attributes; *pair != nullptr; pair += 2) {
        if (const std::string_view name = pair[0]; !name.starts_with("xml") && !name.starts_with("xsi:")) {
            take(localName(pair[0]), pair[1]);
        }
    }
}

std::int64_t XmlElement::line() const {
    return m_skippedLines + static_cast<std::int64_t>(XML_GetCurrentLineNumber(static_cast<XML_Parser>(m_parser)));
}

Result<> readXml(const Pull& pull, XmlHandler& handler) {
    Reading reading(handler);
    RD_CHECK(forEachPiece(pull, [&](std::string_view piece) { return reading.feed(piece, false); }));
    return reading.feed("", true);
}

} // namespace recondesk::formats
