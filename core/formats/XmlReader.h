#pragma once

#include "formats/Document.h"

namespace recondesk::formats {

/// Names are without their namespace's prefix.
class XmlElement {
public:
    XmlElement(const char* name, const char** attributes, void* parser, std::int64_t skippedLines)
        : m_name(name), m_attributes(attributes), m_parser(parser), m_skippedLines(skippedLines) {}

    std::string_view name() const;
    /// Empty if it has none of that name.
    std::string_view attribute(std::string_view name) const;
    /// Leaves out namespaces and schemas.
    void forEachAttribute(const std::function<void(std::string_view name, std::string_view value)>& take) const;
    std::int64_t line() const;

private:
    const char* m_name;
    const char** m_attributes;
    void* m_parser;
    std::int64_t m_skippedLines;
};

class XmlHandler {
public:
    virtual ~XmlHandler() = default;
    virtual Result<> open(const XmlElement& element) = 0;
    /// `text` is what followed the last tag.
    virtual Result<> close(std::string_view name, std::string_view text) = 0;
};

/// Streams UTF-8. It refuses declared entities, and text or nesting past the limits.
Result<> readXml(const Pull& pull, XmlHandler& handler);

} // namespace recondesk::formats
