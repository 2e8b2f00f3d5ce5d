#pragma once

#include "domain/Progress.h"
#include "domain/Proof.h"
#include "matching/RecordSet.h"
#include "matching/Rules.h"

namespace recondesk::matching {

struct JoinOptions {
    bool threeWay = false;
    TimeSpan day = TimeSpan::always(); ///< A row dated outside it does not plainly agree.
    std::span<const KeyHash> watched;  ///< Sorted. These keys are set aside even if they plainly agree.
    std::span<const KeyHash> suspect;  ///< Sorted. These do not plainly agree, for what other feeds' files say.
    bool shared = false;               ///< A key that the channel lacks is left to the feeds that share the ledger.
    unsigned threads = 1;
    std::size_t sampleSize = 0;
    std::uint64_t sampleSeed = 0;
};

/// Of the trades that plainly agree, watched ones too, in one currency.
struct PlainSums {
    WideSum gross = 0;
    WideSum ledgerFees = 0;
    WideSum channelFees = 0;
};

struct JoinResult {
    std::int64_t plainTrades = 0;
    std::int64_t plainRows = 0;
    MoneySums plainMoved; ///< The same for the ledger and the channel.

    std::map<Currency, PlainSums> plainSums;
    std::vector<const PackedRecord*> left; ///< To other feeds.
    std::vector<KeyHash> doubtful;         ///< Sorted: the keys that do not plainly agree.
    std::vector<std::uint64_t> setAside;   ///< Sorted: the positions of their records, and of watched keys'.
    std::vector<ProofTrade> sample;        ///< Drawn from the trades that plainly agree and moved money; by key.
};

/// Counts off the trades that plainly agree, and sets the others aside for the classifier. It names no diff itself.
/// A trade plainly agrees if each source has it once and alike, or if it has moved no money and its states are alike.
Result<JoinResult> join(const RecordSet& records, const Rules& rules, const JoinOptions& options, Progress& progress);

} // namespace recondesk::matching
