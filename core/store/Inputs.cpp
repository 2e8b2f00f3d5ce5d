#include "store/Inputs.h"

#include "domain/Parallel.h"
#include "store/Archives.h"
#include "store/Bytes.h"

#include <array>
#include <utility>

namespace recondesk::store {
namespace {

/// Part of the stored format.
constexpr std::uint64_t blockBytes = 1U << 16;

std::int64_t countLineFeeds(std::string_view text) {
    std::int64_t count = 0;
    for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1)) {
        ++count;
    }
    return count;
}

class StoredInput : public ByteSource {
public:
    StoredInput(Database& database, std::string sha256, std::uint64_t size)
        : m_database(database), m_sha256(std::move(sha256)), m_size(size) {}

    std::uint64_t size() const override { return m_size; }

    Result<> read(std::uint64_t offset, std::size_t length, char* into) const override {
        while (length > 0) {
            RD_TRY(const Block* block, load(offset / blockBytes));
            const std::size_t copied = block->text.copy(into, length, offset % blockBytes);
            offset += copied;
            into += copied;
            length -= copied;
        }
        return {};
    }

    LineMark markBefore(std::uint64_t offset) const override {
        const auto block = load(offset / blockBytes);
        return block ? LineMark{offset - offset % blockBytes, (*block)->lineFeedsBefore} : LineMark{};
    }

private:
    struct Block {
        std::optional<std::uint64_t> number;
        std::int64_t lineFeedsBefore = 0;
        std::string text;
    };

    Result<Block> readFrom(Database& database, std::uint64_t number) const {
        RD_TRY(Block block,
               database.first("SELECT line_feeds_before, packed FROM input_blocks WHERE sha256 = ? AND block = ?",
                              {m_sha256, number}, [&](Row& row) { return Block{number, row.integer(), row.blob()}; }));
        RD_TRY(block.text, decompress(block.text));
        if (block.text.size() != std::min(blockBytes, m_size - number * blockBytes)) {
            return fail(ErrorCode::StoredDataDamaged, {m_sha256});
        }
        return block;
    }

    /// The input may be archived at any moment, so each block is first looked for in the workspace.
    Result<Block> find(std::uint64_t number) const {
        if (!m_archive) {
            if (auto block = readFrom(m_database, number); block || block.error().code != ErrorCode::NotFound) {
                return block;
            }
            RD_TRY(m_archive, openArchiveOfInput(m_database, m_sha256));
        }
        auto block = readFrom(*m_archive, number);
        return block ? std::move(block) : damagedArchive(m_archive->name());
    }

    Result<const Block*> load(std::uint64_t number) const {
        Block& cached = m_cache.at(number % m_cache.size());
        if (cached.number != number) {
            RD_TRY(cached, find(number));
        }
        return &cached;
    }

    Database& m_database;
    std::string m_sha256;
    std::uint64_t m_size;
    mutable std::unique_ptr<Database> m_archive;
    mutable std::array<Block, 512> m_cache;
};

} // namespace

Result<std::string> sha256Of(const ByteSource& bytes, Progress& progress) {
    constexpr std::uint64_t step = blockBytes * 4;
    Sha256 hash;
    std::string buffer(step, '\0');
    for (std::uint64_t offset = 0; offset < bytes.size(); offset += step) {
        const std::size_t length = std::min(step, bytes.size() - offset);
        RD_CHECK(bytes.read(offset, length, buffer.data()));
        hash.add({buffer.data(), length});
        progress.advance(length);
        RD_CHECK(progress.stopIfCancelled());
    }
    return hash.finish();
}

Result<PackedInput> packInput(const ByteSource& bytes, std::string sha256, unsigned threads, Progress& progress) {
    PackedInput input{.sha256 = std::move(sha256), .size = bytes.size()};
    input.blocks.resize((input.size + blockBytes - 1) / blockBytes);
    std::vector<std::string> buffers(threads);
    RD_CHECK(forEachIndex(input.blocks.size(), threads, [&](std::size_t index, unsigned worker) -> Result<> {
        std::string& text = buffers[worker];
        text.resize(std::min(blockBytes, input.size - index * blockBytes));
        RD_CHECK(bytes.read(index * blockBytes, text.size(), text.data()));
        input.blocks[index] = {compress(text), countLineFeeds(text)};
        progress.advance(text.size());
        return progress.stopIfCancelled();
    }));
    return input;
}

Result<bool> hasInput(Database& database, const std::string& sha256) {
    return database.first("SELECT COUNT(*) FROM inputs i WHERE i.sha256 = ? AND (i.byte_count = 0 OR EXISTS "
                          "(SELECT 1 FROM input_blocks b WHERE b.sha256 = i.sha256 AND b.block = 0))",
                          {sha256}, &Row::flag);
}

Result<> insertInput(Database& database, const PackedInput& input) {
    RD_TRY(const bool stored, hasInput(database, input.sha256));
    if (stored) {
        return {};
    }
    RD_TRY(const bool archived,
           database.first("SELECT COUNT(*) FROM inputs WHERE sha256 = ?", {input.sha256}, &Row::flag));
    RD_CHECK(archived ? Result<>() : database.insert("inputs (sha256, byte_count)", {input.sha256, input.size}));
    std::int64_t lineFeeds = 0;
    return database.insert("input_blocks (sha256, block, line_feeds_before, packed)", input.blocks.size(),
                           [&](std::size_t index) -> Values {
                               const PackedInput::Block& block = input.blocks[index];
                               const std::int64_t before = std::exchange(lineFeeds, lineFeeds + block.lineFeeds);
                               return {input.sha256, index, before, Blob{block.packed}};
                           });
}

Result<std::string> readInput(Database& database, const std::string& sha256) {
    RD_TRY(const auto input, openInput(database, sha256));
    std::string bytes;
    RD_CHECK(input->append(0, input->size(), bytes));
    return bytes;
}

Result<std::shared_ptr<const ByteSource>> openInput(Database& database, const std::string& sha256) {
    RD_TRY(const std::int64_t size,
           database.first("SELECT byte_count FROM inputs WHERE sha256 = ?", {sha256}, &Row::integer));
    return std::make_shared<const StoredInput>(database, sha256, size);
}

} // namespace recondesk::store
