#pragma once

#include "formats/Document.h"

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

/// For text that is only shown: a bad byte becomes a replacement character.
std::string decodeLoosely(std::string_view bytes, const std::string& encoding);

/// A copy in UTF-8. A bad byte is an error, with its line.
Result<std::shared_ptr<const ByteSource>> copyAsUtf8(const ByteSource& bytes, const std::string& encoding);

/// From UTF-8, into an encoding that has every character.
std::string encode(std::string_view text, const char* encoding);

/// Converts through ICU. Not for several threads at once.
class Decoder {
public:
    static Result<Decoder> open(const std::string& encoding);

    /// Appends the UTF-8 to `into`, up to the first bad byte; false if there is one.
    bool decode(std::string_view bytes, std::string& into);
    bool isValid(std::string_view bytes);
    /// For one text in several pieces, of which the last is empty.
    bool decodeNext(std::string_view piece, std::string& into) { return convert(piece, &into, piece.empty()); }

private:
    explicit Decoder(UConverter* converter);
    bool convert(std::string_view bytes, std::string* into, bool last);

    std::unique_ptr<UConverter, void (*)(UConverter*)> m_converter;
};

} // namespace recondesk::formats
