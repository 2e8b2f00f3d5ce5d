#pragma once

#include "formats/Profile.h"

/// What people usually call a ledger's columns, from resources/column-names.json.
namespace recondesk::formats {

struct ProposedProfile {
    std::string json; ///< It names no column for a field that has several candidates.
    PerField<ColumnNames> candidates;
    bool isPlain = false; ///< It adds nothing to the plain layout.

    bool hasKeyFields() const;
    /// Names the first field that has several candidates.
    Result<> checkSettled() const;
};

ProposedProfile proposeProfile(const ColumnNames& columns);
/// How many of the reference, the amount and the time these names have.
int keyFieldsAmong(const ColumnNames& columns);

} // namespace recondesk::formats
