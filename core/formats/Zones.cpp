#include "formats/Zones.h"

#include "formats/Cells.h"

#include <algorithm>
#include <array>

namespace recondesk::formats {
namespace {

/// In minutes.
constexpr auto abbreviations = std::to_array<std::pair<std::string_view, int>>({
    {"WET", 0},    {"WEST", 60},  {"BST", 60},   {"CET", 60},    {"MEZ", 60},    {"CEST", 120}, {"MESZ", 120},
    {"EET", 120},  {"EEST", 180}, {"MSK", 180},  {"SAST", 120},  {"HKT", 480},   {"SGT", 480},  {"MYT", 480},
    {"AWST", 480}, {"JST", 540},  {"KST", 540},  {"ACST", 570},  {"ACDT", 630},  {"AEST", 600}, {"AEDT", 660},
    {"NZST", 720}, {"NZDT", 780}, {"BRT", -180}, {"EST", -300},  {"EDT", -240},  {"CDT", -300}, {"MST", -420},
    {"MDT", -360}, {"PST", -480}, {"PDT", -420}, {"AKST", -540}, {"AKDT", -480}, {"HST", -600}, {"CST", 480},
    {"CST", -360}, {"IST", 330},  {"IST", 120},  {"IST", 60},
});

std::optional<int> numericOffset(std::string_view text) {
    std::string digits(text.substr(1));
    const std::size_t hourDigits = digits.contains(':') ? digits.find(':')
                                   : digits.size() > 2  ? digits.size() - 2
                                                        : digits.size();
    std::erase(digits, ':');
    const bool hasMinutes = digits.size() == hourDigits + 2;
    if (hourDigits < 1 || hourDigits > 2 || (!hasMinutes && digits.size() != hourDigits) ||
        !std::ranges::all_of(digits, isDigit)) {
        return std::nullopt;
    }
    const int hours = std::stoi(digits.substr(0, hourDigits));
    const int minutes = hasMinutes ? std::stoi(digits.substr(hourDigits)) : 0;
    return hours > 14 || minutes > 59 ? std::nullopt
                                      : std::optional((hours * 3600 + minutes * 60) * (text[0] == '-' ? -1 : 1));
}

bool hasOffset(const Calendar& calendar, int minutes) {
    return std::ranges::any_of(std::array{1, 7}, [&](int month) {
        const std::int64_t wallClock = Day::fromDate(2025, month, 15)->number * secondsPerDay;
        return wallClock - calendar.fromLocal(wallClock) == std::int64_t{minutes} * 60;
    });
}

} // namespace

std::optional<int> offsetNamed(std::string_view name, const Calendar& home) {
    if (name == "Z" || name == "UTC" || name == "GMT") {
        return 0;
    }
    name.remove_prefix(name.starts_with("UTC") || name.starts_with("GMT") ? 3 : 0);
    if (name.starts_with('+') || name.starts_with('-')) {
        return numericOffset(name);
    }
    const auto meanings = std::ranges::count(abbreviations, name, &std::pair<std::string_view, int>::first);
    for (const auto& [abbreviation, minutes] : abbreviations) {
        if (abbreviation == name && (meanings == 1 || hasOffset(home, minutes))) {
            return minutes * 60;
        }
    }
    return std::nullopt;
}

Result<Zone> zoneNamed(const std::string& name, const Calendar& home) {
    // PayPal's statements write CET all year, as the zone of that name.
    if (name.contains('/') || name == "CET") {
        if (auto calendar = Calendar::inZone(name)) {
            return Zone{std::move(*calendar)};
        }
    }
    const auto offset = offsetNamed(upperCase(name), home);
    return offset ? Result<Zone>(Zone{.offset = *offset}) : fail(ErrorCode::UnknownZone, {name});
}

} // namespace recondesk::formats
