#pragma once

#include "domain/Pool.h"
#include "pool/PoolScope.h"
#include "shell/Page.h"

class QBoxLayout;
class QComboBox;

namespace recondesk::ui {

class Button;
class SearchEdit;

/// Chooses diffs by type, stage, text and day. Its filter names no feed, no holder and no cause.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    /// `tools` stand at the end of its second line.
    FilterBar(const PageContext& context, PoolScope scope, QBoxLayout* tools);

    const DiffFilter& filter() const { return m_filter; }
    /// Without a signal.
    void setFilter(const DiffFilter& filter);
    /// Whether it could hide an open diff.
    bool narrows() const;
    void showCounts(const PoolSummary& ofAllTypes);
    /// Offers the days that the selected feeds have runs for.
    void listDays();

signals:
    void changed();
    /// The person is done typing, and wants the list.
    void left();

private:
    /// How far the diffs have come.
    struct Stage {
        Openness openness = Openness::Open;
        EnumSet<DiffStatus> statuses;
        bool onlyEscalated = false;

        static Stage of(const DiffFilter& filter) { return {filter.openness, filter.statuses, filter.onlyEscalated}; }
        void applyTo(DiffFilter& filter) const;
        bool operator==(const Stage&) const = default;
    };

    QBoxLayout* typeChips();
    QBoxLayout* stageChips(PoolScope scope);
    void addDayFilter();
    void addLinkChip();
    /// What a link has asked for that no other control can show. Empty for nothing.
    QString linkText() const;
    void askForDays();
    void edit(const std::function<void(DiffFilter&)>& change);

    PageContext m_context;
    QString m_area;
    DiffFilter m_filter;
    SearchEdit* m_text;
    QComboBox* m_days;
    Button* m_link = nullptr;
    std::vector<std::pair<QAction*, Button*>> m_types; ///< All types first.
    std::vector<std::pair<QAction*, Stage>> m_stages;
};

} // namespace recondesk::ui
