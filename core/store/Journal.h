#pragma once

#include "domain/Proposal.h"
#include "store/Database.h"

/// Posted vouchers, and what they do to later runs. The writes belong inside a transaction.
namespace recondesk::store {

struct JournalPlace {
    std::int64_t voucherId = 0;
    std::string number;
    std::string period;
    std::int64_t sequence = 0;
};

/// 0 if the period has no voucher yet.
Result<std::int64_t> lastSequence(Database& database, const std::string& period);
/// They take the period's sequence numbers from `firstSequence` on. Corrections that they overtake must be retired.
Result<> insertVouchers(Database& database, std::span<const Proposal> vouchers, std::int64_t firstSequence);

/// By period and sequence.
Result<std::vector<JournalPlace>> journalPlaces(Database& database);
/// The latest first.
Result<std::vector<std::string>> journalPeriods(Database& database);
Result<std::map<std::int64_t, Entries>> entriesOf(Database& database, std::span<const std::int64_t> voucherIds);
Result<bool> hasPostings(Database& database, const std::string& account);

/// These three give corrections in the order of posting.
Result<std::vector<Correction>> correctionsOfVouchers(Database& database, std::span<const std::int64_t> voucherIds);
Result<std::vector<Correction>> correctionsOfNumbers(Database& database, std::span<const std::string> numbers);
/// Of every feed, for the whole orders that these keys belong to.
Result<std::vector<Correction>> correctionsOfOrders(Database& database, std::span<const std::uint64_t> keyHashes);
Result<std::vector<std::uint64_t>> correctedKeys(Database& database, std::int64_t feedId);

Result<> retireCorrections(Database& database, std::span<const std::int64_t> ids);
/// Stores what the ledger shows of them.
Result<> saveSightings(Database& database, std::span<const Correction> corrections);

} // namespace recondesk::store
