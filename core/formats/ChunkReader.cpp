#include "formats/ChunkReader.h"

#include "formats/Limits.h"

#include <charconv>

namespace recondesk::formats {

FaultOr<bool> ChunkReader::next(Chunk& chunk) {
    std::unique_lock lock(m_mutex);
    if (m_next >= m_end) {
        return false;
    }
    FaultOr<bool> tokenized = claim(chunk);
    if (!tokenized) {
        m_next = m_end;
        return tokenized;
    }
    m_next += chunk.text.size();
    lock.unlock();
    if (!*tokenized) {
        chunk.rows.tokenize(chunk.text);
    }
    return true;
}

FaultOr<bool> ChunkReader::claim(Chunk& chunk) {
    chunk.offset = m_next;
    for (std::size_t wanted = m_chunkBytes;; wanted *= 2) {
        const std::size_t length = std::min({std::uint64_t{wanted}, std::uint64_t{limits::rowBytes}, m_end - m_next});
        const bool last = m_next + length == m_end;
        chunk.buffer.resize(std::max(chunk.buffer.size(), length + 1));
        if (auto read = m_bytes.read(m_next, length, chunk.buffer.data()); !read) {
            return faultAt(m_next, std::move(read.error()));
        }
        chunk.buffer[length] = m_dialect.lineEnd;
        std::string_view text(chunk.buffer.data(), length + (last ? 1 : 0));
        text = text.substr(0, text.rfind(m_dialect.lineEnd) + 1);

        // Only quotation marks can hide a line end, so only they make the other threads wait for the tokenizer.
        const bool quoted = !m_dialect.isFixed() && text.contains('"');
        if (quoted) {
            chunk.rows.tokenize(text);
            if (const auto runaway = chunk.rows.runawayQuote()) {
                return faultAt(m_next + *runaway, {.code = ErrorCode::UnclosedQuote});
            }
            text = text.substr(0, chunk.rows.rowsEnd());
        }
        if (!text.empty()) {
            chunk.text = text;
            return quoted;
        }
        if (last) {
            return faultAt(m_next, {.code = ErrorCode::UnclosedQuote});
        }
        if (length == limits::rowBytes) {
            return faultAt(m_next, {.code = ErrorCode::RowTooLong, .details = {std::to_string(length >> 10)}});
        }
    }
}

Result<std::int64_t> LineCounter::lineAt(std::uint64_t offset) {
    if (m_stated) {
        std::int64_t line = 0;
        m_buffer.clear();
        RD_CHECK(m_bytes.append(offset, std::min<std::uint64_t>(16, m_bytes.size() - offset), m_buffer));
        std::from_chars(m_buffer.data(), m_buffer.data() + m_buffer.size(), line);
        return line;
    }
    if (const auto mark = m_bytes.markBefore(offset); m_lineEnd == '\n' && mark.offset > m_reached.offset) {
        m_reached = mark;
    }
    constexpr std::uint64_t step = 1U << 17;
    m_buffer.resize(step);
    while (m_reached.offset < offset) {
        const std::size_t length = std::min(step, offset - m_reached.offset);
        RD_CHECK(m_bytes.read(m_reached.offset, length, m_buffer.data()));
        m_reached.lineFeedsBefore += countByte({m_buffer.data(), length}, m_lineEnd);
        m_reached.offset += length;
    }
    return m_reached.lineFeedsBefore + 1;
}

Result<> LineCounter::number(std::span<Record> records) {
    for (Record& record : records) {
        RD_TRY(record.origin.line, lineAt(record.origin.offset));
    }
    return {};
}

} // namespace recondesk::formats
