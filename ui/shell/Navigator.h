#pragma once

#include <cstdint>

namespace recondesk {
struct AuditFilter;
struct Day;
struct DiffFilter;
} // namespace recondesk

namespace recondesk::ui {

/// Opens the page that shows a thing, so that no page has to know another.
class Navigator {
public:
    virtual void showDiff(std::int64_t id) = 0;
    virtual void showDiffs(const DiffFilter& filter) = 0;
    virtual void showProposal(std::int64_t id) = 0;
    virtual void showVoucher(std::int64_t id) = 0;
    virtual void showAudit(const AuditFilter& filter) = 0;
    virtual void showDay(std::int64_t feedId, Day day) = 0;

protected:
    ~Navigator() = default;
};

} // namespace recondesk::ui
