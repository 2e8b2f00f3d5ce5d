#pragma once

#include <string>
#include <string_view>

namespace recondesk::formats {

/// What an MT940 entry's :86: says, in the German form, the Dutch one, or free text.
struct Narrative {
    std::string endToEndId; ///< Or a batch's id.
    std::string counterparty;
    std::string remittance;
};

/// Takes the field's lines with their line feeds.
Narrative narrativeOf(std::string_view field);

} // namespace recondesk::formats
