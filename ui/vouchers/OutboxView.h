#pragma once

#include "shell/Page.h"
#include "workflow/Outbox.h"
#include "workspace/Job.h"

class QBoxLayout;

namespace recondesk::ui {

class IdTable;
class Label;
class ListBody;
class Table;

/// What waits for the real ledger and for other systems, and the files that have taken the rest there.
class OutboxView : public Page {
    Q_OBJECT

public:
    explicit OutboxView(const PageContext& context);

    void refresh() override;

private:
    struct Listing;
    struct PartCard {
        Label* summary = nullptr;
        QAction* handOver = nullptr; ///< Null for a person who may not.
    };

    QWidget* partCard(workflow::OutboxPart part);
    QBoxLayout* handoverTools();
    void showListing(const Listing& listing);
    void showHandovers();
    void handOver(workflow::OutboxPart part, const QString& path);
    void saveAgain(const Handover& handover);
    const Handover& currentHandover() const;

    std::array<PartCard, 2> m_parts;
    std::vector<std::int64_t> m_voucherIds;
    std::vector<Handover> m_handovers;
    IdTable* m_waiting;
    ListBody* m_body;
    Table* m_past;
    QWidget* m_pastBox;
    Job m_load;
    Job m_save;
};

} // namespace recondesk::ui
