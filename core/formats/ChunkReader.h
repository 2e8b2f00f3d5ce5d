#pragma once

#include "domain/ByteSource.h"
#include "domain/Record.h"
#include "formats/Tokenizer.h"

#include <mutex>
#include <span>

namespace recondesk::formats {

/// An error that knows its place in bytes. Lines are counted only once a file is refused.
struct Fault {
    std::uint64_t offset = 0;
    Error error;
};

template <typename T = void>
using FaultOr = std::expected<T, Fault>;

inline std::unexpected<Fault> faultAt(std::uint64_t offset, Error error) {
    return std::unexpected(Fault{offset, std::move(error)});
}

/// Whole rows of a file, tokenized. Each thread reuses one.
struct Chunk {
    explicit Chunk(Dialect dialect) : rows(dialect) {}

    std::uint64_t offset = 0;
    std::string_view text;
    Tokenizer rows;
    std::string buffer;
};

/// Hands out the rows between two offsets, in order, a chunk at a time, to any number of threads.
/// A chunk never ends inside a quoted cell.
class ChunkReader {
public:
    ChunkReader(const ByteSource& bytes, Dialect dialect, std::uint64_t begin, std::uint64_t end,
                std::size_t chunkBytes)
        : m_bytes(bytes), m_dialect(dialect), m_next(begin), m_end(end), m_chunkBytes(chunkBytes) {}

    /// False at the end, and after a fault.
    FaultOr<bool> next(Chunk& chunk);

private:
    /// True if finding the chunk's end has tokenized it.
    FaultOr<bool> claim(Chunk& chunk);

    const ByteSource& m_bytes;
    Dialect m_dialect;
    std::uint64_t m_next;
    std::uint64_t m_end;
    std::size_t m_chunkBytes;
    std::mutex m_mutex;
};

/// Turns offsets, given in rising order, into line numbers.
class LineCounter {
public:
    /// If they are `stated`, each row starts with its line.
    LineCounter(const ByteSource& bytes, char lineEnd, bool stated)
        : m_bytes(bytes), m_lineEnd(lineEnd), m_stated(stated) {}
    Result<std::int64_t> lineAt(std::uint64_t offset);
    /// Sets each record's line.
    Result<> number(std::span<Record> records);

private:
    const ByteSource& m_bytes;
    char m_lineEnd;
    bool m_stated;
    ByteSource::LineMark m_reached;
    std::string m_buffer;
};

} // namespace recondesk::formats
