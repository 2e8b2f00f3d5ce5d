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

bool isSpreadsheetError(std::string_view cell) {
    constexpr auto errors = std::to_array<std::string_view>(
        {"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!", "#SPILL!", "#CALC!"});
    return std::ranges::contains(errors, cell) || cell.starts_with("####");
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
    if (m_nonAscii.contains('\0') || !converter->isValid(m_nonAscii)) {
        return fail(ErrorCode::BadBytes, {*m_conventions.encoding()});
    }
    return {};
}

bool CellReader::unusualId(std::string_view cell, std::string_view& value) {
    auto bare = text(cell);
    return bare ? takeId(std::move(*bare), value) : refuse(std::move(bare.error()));
}

bool CellReader::idIn(std::string_view cell, const Pattern& pattern, std::string_view& value) {
    auto bare = text(cell);
    return bare ? takeId(std::string(trimmed(pattern.cut(*bare))), value) : refuse(std::move(bare.error()));
}

bool CellReader::takeId(std::string bare, std::string_view& value) {
    if (isPlaceholder(bare)) {
        value = {};
        return true;
    }
    if (bare.size() > limits::idBytes) {
        return refuse({.code = ErrorCode::IdTooLong, .details = {std::to_string(limits::idBytes)}});
    }
    if (isScientific(bare) || isSpreadsheetError(bare)) {
        return refuse({.code = bare[0] == '#' ? ErrorCode::CellError : ErrorCode::DamagedId, .details = {bare}});
    }
    if (!isAscii(bare) && !m_conventions.encodingIsSure()) {
        return refuse({.code = ErrorCode::UncertainEncoding});
    }
    value = keep(std::move(bare));
    return true;
}

Result<Decimal> CellReader::numberIn(std::string_view bare) const {
    const bool marked = halfWidth(bare).find_first_of(".,") != std::string::npos;
    return parseDecimal(bare, marked ? m_conventions.decimalMark() : DecimalMark::Point);
}

bool CellReader::unusualNumber(std::string_view cell, std::optional<Decimal>& value) {
    const std::string_view written = unwrapped(cell);
    if (m_conventions.signsAreLetters() && (written[0] == 'C' || written[0] == 'D') &&
        parsePlainDecimal(written.substr(1), *value)) {
        value->negative = written[0] == 'D';
        return true;
    }
    if (isDigit(written.back()) && (written.contains(',') || written.contains('.')) &&
        parseGroupedDecimal(written, m_conventions.decimalMark(), *value)) {
        return true;
    }
    auto bare = text(cell);
    return bare ? takeNumber(*bare, value) : refuse(std::move(bare.error()));
}

bool CellReader::numberIn(std::string_view cell, const Pattern& pattern, std::optional<Decimal>& value) {
    auto bare = text(cell);
    return bare ? takeNumber(pattern.cut(*bare), value) : refuse(std::move(bare.error()));
}

bool CellReader::takeNumber(const std::string& bare, std::optional<Decimal>& value) {
    value.reset();
    if (bare.empty() || isPlaceholder(bare)) {
        return true;
    }
    auto parsed = isSpreadsheetError(bare) ? fail(ErrorCode::CellError, {bare}) : numberIn(bare);
    if (!parsed) {
        return refuse(std::move(parsed.error()));
    }
    value = *parsed;
    return true;
}

} // namespace recondesk::formats
