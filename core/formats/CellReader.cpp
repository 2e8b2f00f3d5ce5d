#include "formats/CellReader.h"

#include "formats/Limits.h"

namespace recondesk::formats {
namespace {

/// 4.2E+27, 4,2E+27 or 4E+27.
bool isScientific(std::string_view id) {
    const std::size_t exponent = id.find_first_not_of("0123456789.,");
    return exponent != std::string_view::npos && exponent > 0 && isDigit(id[0]) && (exponent == 1 || !isDigit(id[1])) &&
           upperCase(id.substr(exponent, 2)) == "E+" && id.size() > exponent + 2 &&
           std::ranges::all_of(id.substr(exponent + 2), isDigit);
}

} // namespace

Result<Decoder*> CellReader::decoder() {
    if (!m_decoder) {
        RD_TRY(const std::string encoding, Result<std::string>(m_conventions.encoding()));
        RD_TRY(m_decoder, Decoder::open(encoding));
    }
    return &*m_decoder;
}

Result<std::string> CellReader::decoded(std::string_view bytes) {
    if (isAscii(bytes)) {
        return std::string(bytes);
    }
    RD_TRY(Decoder* const converter, decoder());
    std::string text;
    if (!converter->decode(bytes, text)) {
        return fail(ErrorCode::BadBytes, {*m_conventions.encoding()});
    }
    return text;
}

Result<> CellReader::checkBytes(std::string_view bytes) {
    m_nonAscii.clear();
    gatherNonAscii(bytes, m_nonAscii);
    if (m_nonAscii.empty()) {
        return {};
    }
    RD_TRY(Decoder* const converter, decoder());
    if (m_nonAscii.find('\0') != std::string::npos || !converter->isValid(m_nonAscii)) {
        return fail(ErrorCode::BadBytes, {*m_conventions.encoding()});
    }
    return {};
}

bool CellReader::unusualId(std::string_view cell, std::string_view& value) {
    auto bare = text(cell);
    if (!bare) {
        return refuse(std::move(bare.error()));
    }
    if (bare->size() > limits::idBytes) {
        return refuse({.code = ErrorCode::IdTooLong, .details = {std::to_string(limits::idBytes)}});
    }
    if (isScientific(*bare)) {
        return refuse({.code = ErrorCode::DamagedId, .details = {*bare}});
    }
    if (!isAscii(*bare) && !m_conventions.encodingIsSure()) {
        return refuse({.code = ErrorCode::UncertainEncoding});
    }
    value = keep(std::move(*bare));
    return true;
}

Result<Decimal> CellReader::numberIn(std::string_view bare) const {
    const bool marked = halfWidth(bare).find_first_of(".,") != std::string::npos;
    return parseDecimal(bare, marked ? m_conventions.decimalMark() : DecimalMark::Point);
}

bool CellReader::unusualNumber(std::string_view cell, std::optional<Decimal>& value) {
    value.reset();
    auto parsed = text(cell).and_then([&](const std::string& bare) -> Result<> {
        if (!bare.empty()) {
            RD_TRY(value, numberIn(bare));
        }
        return {};
    });
    return parsed || refuse(std::move(parsed.error()));
}

} // namespace recondesk::formats
