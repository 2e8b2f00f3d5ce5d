#pragma once

#include "domain/Settings.h"

namespace recondesk::accounting {

/// What a new workspace starts with: a small chart after the usual Chinese codes, and a column template.
Settings defaultSettings();

/// Adds a cash account for a new feed to the chart. Its other accounts are those of the latest feed, or the defaults.
PostingTemplate openAccounts(const std::string& feedName, Settings& settings);

} // namespace recondesk::accounting
