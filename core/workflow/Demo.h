#pragma once

#include "domain/Progress.h"
#include "workflow/Session.h"

namespace recondesk::workflow {

/// Every demo user has this password, which is how the window signs them in with one click.
inline constexpr std::string_view demoPassword = "recondesk-demo";

/// The first is the demo's admin and operator.
std::vector<User> demoUsers();

enum class DemoEnd : std::uint8_t {
    OneFixShort, ///< One diff is open, and the books converge once it is fixed.
    BusyMorning, ///< Three days before that, with the pool at its most varied.
};

/// Makes a workspace at `path` by running generated files, which end yesterday, through the engine.
/// The file appears only once it is whole.
Result<> createDemo(const std::string& path, Progress& progress, const Clock& clock = systemTime,
                    DemoEnd end = DemoEnd::OneFixShort);

} // namespace recondesk::workflow
