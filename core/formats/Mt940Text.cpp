#include "formats/Mt940Text.h"

#include "formats/Cells.h"

#include <algorithm>
#include <array>
#include <span>

namespace recondesk::formats {
namespace {

/// Values hold slashes and plus signs themselves, so only a known code ends one.
std::string valueAfter(std::string_view text, std::string_view code, std::span<const std::string_view> codes) {
    const std::size_t at = text.find(code);
    if (at == npos) {
        return {};
    }
    text.remove_prefix(at + code.size());
    for (const std::string_view next : codes) {
        text = text.substr(0, text.find(next));
    }
    return std::string(trimmed(text));
}

Narrative fromSubfields(std::string_view text, char mark) {
    constexpr auto codes = std::to_array<std::string_view>(
        {"EREF+", "KREF+", "MREF+", "CRED+", "DEBT+", "SVWZ+", "ABWA+", "ABWE+", "COAM+", "OAMT+", "IBAN+", "BIC+"});
    Narrative narrative;
    std::string purpose;
    for (std::size_t at = 3; at + 2 < text.size();) {
        std::size_t next = at;
        do {
            next = text.find(mark, next + 1);
        } while (next != npos && next + 2 < text.size() && !(isDigit(text[next + 1]) && isDigit(text[next + 2])));
        const std::string_view number = text.substr(at + 1, 2);
        const std::string_view value = text.substr(0, next).substr(std::min(at + 3, next));
        if (number[0] == '2' || (number >= "60" && number <= "63")) {
            purpose += value;
        } else if (number == "32" || number == "33") {
            narrative.counterparty += value;
        }
        at = std::min(next, text.size());
    }
    narrative.endToEndId = valueAfter(purpose, "EREF+", codes);
    narrative.remittance = purpose.contains("SVWZ+") ? valueAfter(purpose, "SVWZ+", codes) : purpose;
    return narrative;
}

} // namespace

Narrative narrativeOf(std::string_view field) {
    constexpr auto codes = std::to_array<std::string_view>(
        {"/EREF/", "/REMI/", "/NAME/", "/IBAN/",   "/BIC/",  "/TRTP/", "/MARF/", "/CSID/",
         "/BENM/", "/ORDP/", "/ISDT/", "/CNTP/",   "/PURP/", "/PREF/", "/RTRN/", "/ADDR/",
         "/ULTC/", "/ULTD/", "/ID/",   "/CDTRREF", "/OCMT/", "/CHGS/", "/TRCD/"});
    // Lines wrap in the middle of words and codes.
    std::string text(field);
    std::erase(text, '\n');
    if (text.size() > 5 && std::ranges::all_of(text.substr(0, 3) + text.substr(4, 2), isDigit) &&
        std::string_view("?>~^<").contains(text[3])) {
        return fromSubfields(text, text[3]);
    }
    if (text.starts_with('/')) {
        Narrative narrative{valueAfter(text, text.contains("/EREF/") ? "/EREF/" : "/PREF/", codes),
                            valueAfter(text, "/NAME/", codes),
                            text.contains("/REMI/") ? valueAfter(text, "/REMI/", codes) : text};
        narrative.endToEndId.erase(narrative.endToEndId.find_last_not_of('/') + 1);
        return narrative;
    }
    return {.remittance = text};
}

} // namespace recondesk::formats
