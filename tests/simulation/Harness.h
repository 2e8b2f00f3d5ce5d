#pragma once

#include "Generator.h"
#include "domain/Proof.h"
#include "reporting/ErrorText.h"

#include <QTemporaryDir>
#include <gtest/gtest.h>

#include <stdexcept>

namespace recondesk::simulation {

using Paths = PerSource<std::vector<std::string>>;

/// Checks seeds from 1 to `count`, or to RECONDESK_SEEDS if that is more. Stops at the first that fails, and names it.
void forEachSeed(int count, const std::function<void(Dice&)>& check);

template <typename T>
T valueOf(Result<T> result) {
    if (!result) {
        throw std::runtime_error(reporting::describe(result.error()).toStdString());
    }
    return std::move(*result);
}

Paths writeFiles(Dice& dice, const Input& input, const QTemporaryDir& folder);
/// A failure shows the diffs and rows of one trade on which the two differ.
testing::AssertionResult agreesWithModel(const std::vector<Diff>& diffs, const std::multiset<Finding>& expected,
                                         const Days& days);
void expectProofsBridge(const std::vector<Proof>& proofs, const Input& input);
/// Agreement means little unless the cases were varied.
void expectEveryReason(const std::set<Reason>& reached);

} // namespace recondesk::simulation
