#include "formats/Encoding.h"

#include "formats/Limits.h"
#include "formats/Tokenizer.h"

#include <QByteArrayView>
#include <uchardet.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <array>

namespace recondesk::formats {
namespace {

std::string guess(std::string_view sample) {
    // uchardet takes UTF-8 with an emoji or two for Greek, so it is asked only about text that is not UTF-8.
    if (Decoder::open(std::string(utf8))->isValid(sample)) {
        return std::string(utf8);
    }
    // uchardet's confidence grows with the count of characters, and a ledger may have only two or three.
    constexpr std::size_t enough = 2048;
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    std::string repeated(sample.substr(0, enough));
    while (repeated.size() < enough) {
        repeated += sample;
    }
    uchardet_handle_data(detector.get(), repeated.data(), repeated.size());
    uchardet_data_end(detector.get());
    const std::string_view name = uchardet_get_charset(detector.get());
    return std::string(name.empty() ? utf8 : name);
}

} // namespace

std::string encode(std::string_view text, const char* encoding) {
    const auto characters = icu::UnicodeString::fromUTF8({text.data(), static_cast<int32_t>(text.size())});
    std::string bytes(characters.extract(0, characters.length(), nullptr, 0, encoding), '\0');
    characters.extract(0, characters.length(), bytes.data(), static_cast<uint32_t>(bytes.size()), encoding);
    return bytes;
}

std::string markedEncoding(std::string_view start) {
    UErrorCode status = U_ZERO_ERROR;
    const char* name = ucnv_detectUnicodeSignature(start.data(), static_cast<int32_t>(start.size()), nullptr, &status);
    return name != nullptr ? name : "";
}

Result<std::string> detectEncoding(const ByteSource& bytes) {
    // A Chinese header alone is enough, so a bad byte further down is reported and does not sway the guess.
    constexpr std::size_t enough = 200;
    constexpr std::uint64_t step = 1U << 16;
    std::string sample;
    std::string window;
    for (std::uint64_t offset = 0; offset < bytes.size() && sample.size() < enough; offset += step) {
        RD_CHECK(bytes.append(offset, std::min(step, bytes.size() - offset), window));
        if (offset + step >= bytes.size() || window.size() > limits::rowBytes) {
            window += '\n';
        }
        const char lineEnd = window.contains('\n') ? '\n' : '\r';
        std::size_t done = 0;
        for (std::size_t end = 0; sample.size() < enough && (end = window.find(lineEnd, done)) != std::string::npos;) {
            gatherNonAscii(std::string_view(window).substr(done, end + 1 - done), sample);
            done = end + 1;
        }
        window.erase(0, done);
    }
    return guess(sample);
}

bool isSureGuess(std::string_view encoding) {
    return encoding == utf8 || encoding == "GB18030";
}

std::string nameAsUtf8(std::string_view name) {
    std::string text;
    if (auto decoder = Decoder::open(guess(name))) {
        decoder->decode(name, text);
    }
    return text;
}

std::string decodeLoosely(std::string_view bytes, const std::string& encoding) {
    std::string text;
    return icu::UnicodeString(bytes.data(), static_cast<int32_t>(bytes.size()), encoding.c_str()).toUTF8String(text);
}

Result<std::shared_ptr<const ByteSource>> copyAsUtf8(const ByteSource& bytes, const std::string& encoding) {
    RD_TRY(Decoder decoder, Decoder::open(encoding));
    auto copy = std::make_shared<TextBuffer>();
    std::string text;
    std::int64_t line = 1;
    const auto take = [&](std::string_view piece) -> Result<> {
        text.clear();
        const bool good = decoder.decodeNext(piece, text);
        line += countByte(text, '\n');
        copy->add(text);
        return good ? Result<>() : failAt(line, ErrorCode::BadBytes, {encoding});
    };
    RD_CHECK(forEachPiece(pullFrom(bytes), take));
    RD_CHECK(take(""));
    return copy;
}

Decoder::Decoder(UConverter* converter) : m_converter(converter, ucnv_close) {}

Result<Decoder> Decoder::open(const std::string& encoding) {
    UErrorCode status = U_ZERO_ERROR;
    Decoder decoder(ucnv_open(encoding.c_str(), &status));
    ucnv_setToUCallBack(decoder.m_converter.get(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
    if (U_FAILURE(status) != 0) {
        return fail(ErrorCode::UnknownEncoding, {encoding});
    }
    return decoder;
}

bool Decoder::decode(std::string_view bytes, std::string& into) {
    ucnv_resetToUnicode(m_converter.get());
    return convert(bytes, &into, true);
}

bool Decoder::isValid(std::string_view bytes) {
    if (ucnv_getType(m_converter.get()) == UCNV_UTF8) {
        return QByteArrayView(bytes).isValidUtf8();
    }
    ucnv_resetToUnicode(m_converter.get());
    return convert(bytes, nullptr, true);
}

bool Decoder::convert(std::string_view bytes, std::string* into, bool last) {
    std::array<UChar, 4096> buffer;
    UChar* end = buffer.data();
    const char* next = std::to_address(bytes.begin());
    UErrorCode status = U_BUFFER_OVERFLOW_ERROR;
    while (status == U_BUFFER_OVERFLOW_ERROR) {
        status = U_ZERO_ERROR;
        ucnv_toUnicode(m_converter.get(), &end, buffer.data() + buffer.size(), &next, std::to_address(bytes.end()),
                       nullptr, static_cast<UBool>(last), &status);
        // Half of a surrogate pair waits for the other half.
        const auto length = static_cast<int32_t>(end - buffer.data());
        const int32_t held = length > 0 && U16_IS_LEAD(end[-1]) ? 1 : 0;
        if (into != nullptr) {
            icu::UnicodeString(0, buffer.data(), length - held).toUTF8String(*into);
        }
        if (held != 0) {
            buffer[0] = end[-1];
        }
        end = buffer.data() + held;
    }
    return U_SUCCESS(status) != 0;
}

} // namespace recondesk::formats
