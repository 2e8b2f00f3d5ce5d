#pragma once

#include "accounting/Drafter.h"
#include "store/Grounds.h"
#include "store/Runs.h"
#include "workflow/Proposing.h"

namespace recondesk::workflow {

/// All that the workspace knows of some diffs' orders, read at once, and the fixes that follow from it.
class Dossier {
public:
    Dossier(store::Database& database, const Settings& settings) : m_database(database), m_settings(settings) {}
    Result<> load(std::span<const StoredDiff> diffs);

    Result<DraftedFix> draftFix(const StoredDiff& diff, const FixOptions& options);
    Result<Draft> draftClosure(const StoredDiff& diff);

private:
    struct Order {
        std::vector<StoredDiff> diffs;
        std::vector<Correction> corrections;
        std::vector<SuspenseItem> items;
    };
    struct FeedFacts {
        Calendar calendar;
        std::vector<store::RunHead> runs;
    };
    /// One way to fix a trade.
    struct Fix {
        ProposalKind kind{};
        std::function<Result<>(accounting::Drafter&)> write;
        const StoredDiff* partner = nullptr; ///< Of another trade, whose gaps it closes too.
    };
    struct Partner {
        const StoredDiff* diff;
        accounting::Matter matter;
    };

    const Order& orderOf(const StoredDiff& diff) const { return m_orders.at(recondesk::orderOf(diff.keyHash)); }
    bool hasOpen(const StoredDiff& diff, Reason reason) const;
    std::vector<const Correction*> correctionsOf(const StoredDiff& diff) const;
    Result<accounting::Matter> matterOf(const StoredDiff& diff);
    /// Adds the diff, if it is open, and its trade's other open ones that the same fix settles.
    Result<> cover(Draft& draft, const StoredDiff& diff) const;

    Result<std::vector<Fix>> fixesFor(const StoredDiff& diff, const accounting::Matter& matter);
    void addCorrections(std::vector<Fix>& fixes, const StoredDiff& diff, const accounting::Matter& matter) const;
    Result<> addPairings(std::vector<Fix>& fixes, const StoredDiff& diff, const accounting::Matter& matter,
                         Source extra);
    Result<std::optional<Partner>> findPartner(const StoredDiff& diff,
                                               const std::function<bool(const StoredDiff&)>& near,
                                               const std::function<bool(const accounting::Matter&)>& fits);

    store::Database& m_database;
    const Settings& m_settings;
    std::map<std::int64_t, Order> m_orders;
    std::map<std::int64_t, store::Grounds> m_grounds;
    std::map<std::int64_t, FeedFacts> m_feeds;
};

} // namespace recondesk::workflow
