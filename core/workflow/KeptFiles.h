#pragma once

#include "store/Inputs.h"

/// Attachments, exports and signed reports, which are kept among the inputs.
namespace recondesk::workflow {

Result<store::PackedInput> packFile(std::string bytes);
/// The file appears only once it is whole.
Result<> writeFile(const std::string& path, const std::string& bytes);
/// These two check its hash.
Result<std::string> readKeptFile(store::Database& database, const std::string& sha256);
Result<> saveKeptFile(store::Database& database, const std::string& sha256, const std::string& path);
/// Without its folder.
std::string fileNameOf(const std::string& path);

} // namespace recondesk::workflow
