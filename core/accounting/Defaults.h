#pragma once

#include "domain/Settings.h"

namespace recondesk::accounting {

/// What a new workspace starts with: a small chart after the usual Chinese codes, and a column template.
Settings defaultSettings();

/// Adds a cash account for the feed to the chart, and any default account that the chart has lost.
PostingTemplate openAccounts(const std::string& feedName, Chart& chart);

} // namespace recondesk::accounting
