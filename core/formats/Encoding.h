#pragma once

#include "domain/ByteSource.h"

#include <memory>

struct UConverter;

namespace recondesk::formats {

inline constexpr std::string_view utf8 = "UTF-8";

/// The encoding that a byte order mark names, or nothing.
std::string markedEncoding(std::string_view start);

/// Judges by the first lines that are not plain ASCII.
Result<std::string> detectEncoding(const ByteSource& bytes);

/// Whether a detected encoding is sure enough for an id. From a few words uchardet takes GBK for Greek or Russian.
bool isSureGuess(std::string_view encoding);

/// For a file name in an unstated encoding.
std::string nameAsUtf8(std::string_view name);

/// From UTF-8, into an encoding that has every character.
std::string encode(std::string_view text, const char* encoding);

/// Converts through ICU. Not for several threads at once.
class Decoder {
public:
    static Result<Decoder> open(const std::string& encoding);

    /// Appends the UTF-8 to `into`, up to the first bad byte; false if there is one.
    bool decode(std::string_view bytes, std::string& into);
    bool isValid(std::string_view bytes) { return convert(bytes, nullptr); }

private:
    explicit Decoder(UConverter* converter);
    bool convert(std::string_view bytes, std::string* into);

    std::unique_ptr<UConverter, void (*)(UConverter*)> m_converter;
};

} // namespace recondesk::formats
