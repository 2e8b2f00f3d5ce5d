#pragma once

#include "domain/Diff.h"
#include "store/Database.h"

/// The evidence that diffs rest on.
namespace recondesk::store {

/// Records whose origin has no run yet belong to the run that stores them.
struct Grounds {
    std::vector<Evidence> evidence;
    bool threeWay = false;
};

/// Grounds in their stored form, which costs time to make and is made before the transaction.
struct PackedGrounds {
    std::string records;
    std::string fingerprint; ///< Of what the records say, wherever they were read.
    bool threeWay = false;
};

PackedGrounds packGrounds(const Grounds& grounds);

/// With the diff's id.
using DiffGrounds = std::pair<std::int64_t, const PackedGrounds*>;
Result<> insertGrounds(Database& database, std::int64_t runId, std::span<const DiffGrounds> grounds);
Result<> replaceGrounds(Database& database, std::int64_t runId, std::span<const DiffGrounds> grounds);

Result<std::map<std::int64_t, Grounds>> groundsOf(Database& database, std::span<const std::int64_t> diffIds);
Result<Grounds> groundsOf(Database& database, std::int64_t diffId);

} // namespace recondesk::store
