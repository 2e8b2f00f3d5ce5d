#pragma once

#include "domain/ByteSource.h"
#include "domain/Progress.h"
#include "store/Database.h"

/// Each input is kept whole, under its SHA-256, in blocks that are compressed one by one.
namespace recondesk::store {

struct PackedInput {
    struct Block {
        std::string packed;
        std::int64_t lineFeeds = 0;
    };

    std::string sha256;
    std::uint64_t size = 0;
    std::vector<Block> blocks;
};

Result<std::string> sha256Of(const ByteSource& bytes, Progress& progress);
Result<PackedInput> packInput(const ByteSource& bytes, std::string sha256, unsigned threads, Progress& progress);

/// False if it is only in an archive.
Result<bool> hasInput(Database& database, const std::string& sha256);
/// Does nothing if the input is already there. It belongs inside a transaction.
Result<> insertInput(Database& database, const PackedInput& input);

/// The whole of it, in memory.
Result<std::string> readInput(Database& database, const std::string& sha256);

/// Reads blocks as they are needed, from an archive if they are there, so only the database's thread may use it.
Result<std::shared_ptr<const ByteSource>> openInput(Database& database, const std::string& sha256);

} // namespace recondesk::store
