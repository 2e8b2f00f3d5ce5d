#pragma once

#include "domain/Audit.h"
#include "shell/Page.h"
#include "workspace/Job.h"

namespace recondesk::ui {

class AuditFilterBar;
class AuditPane;
class ChainBar;
class IdTable;
class ListBody;

/// The audit trail, the latest row first, beside the detail of one.
class AuditPage : public Page {
    Q_OBJECT

public:
    explicit AuditPage(const PageContext& context);

    void refresh() override;
    void takeOver(const Page& previous) override;
    /// Takes effect at the next refresh.
    void browse(const AuditFilter& filter);

private:
    void showIds(std::vector<std::int64_t> ids);
    void showCount();

    IdTable* m_rows;
    AuditPane* m_detail;
    ListBody* m_body;
    ChainBar* m_chain;
    AuditFilterBar* m_filters = nullptr;
    std::int64_t m_wanted = 0;
    Job m_search;
};

} // namespace recondesk::ui
