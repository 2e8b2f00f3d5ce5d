#include "formats/Tokenizer.h"

#include <array>
#include <bit>
#include <cstring>

// Highway compiles this file once for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "formats/Tokenizer.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace recondesk::formats::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr std::size_t blockBytes = 64;
using Bytes = hn::CappedTag<std::int8_t, blockBytes>;

/// 64 bytes of text, about which each question is answered with a bit per byte.
class Block {
public:
    HWY_INLINE Block(std::string_view text, std::size_t offset) : m_bytes(text.data() + offset) {
        if (HWY_UNLIKELY(text.size() - offset < blockBytes)) {
            m_padded.fill(' ');
            std::memcpy(m_padded.data(), m_bytes, text.size() - offset);
            m_bytes = m_padded.data();
        }
    }

    HWY_INLINE std::uint64_t equalTo(char byte) const { return compare<true>(byte); }
    HWY_INLINE std::uint64_t zeroOrNonAscii() const { return compare<false>(1); }

private:
    template <bool equal>
    HWY_INLINE std::uint64_t compare(char byte) const {
        const Bytes tag;
        const auto other = hn::Set(tag, static_cast<std::int8_t>(byte));
        std::uint64_t all = 0;
        HWY_UNROLL(4)
        for (std::size_t lane = 0; lane < blockBytes; lane += hn::Lanes(tag)) {
            const auto bytes = hn::LoadU(tag, reinterpret_cast<const std::int8_t*>(m_bytes) + lane);
            std::uint64_t bits = 0;
            hn::StoreMaskBits(tag, equal ? hn::Eq(bytes, other) : hn::Lt(bytes, other),
                              reinterpret_cast<std::uint8_t*>(&bits));
            all |= bits << lane;
        }
        return all;
    }

    const char* m_bytes;
    std::array<char, blockBytes> m_padded;
};

/// Follows the quotation marks through the text.
class Quotes {
public:
    Quotes(std::string_view text, Dialect dialect) : m_text(text), m_dialect(dialect) {}

    bool inside() const { return m_inside; }
    std::optional<std::uint32_t> runaway() const { return m_runaway; }

    /// The bytes of the block that lie inside quotation marks.
    HWY_INLINE std::uint64_t quotedBytes(std::uint64_t marks, std::size_t offset) {
        std::uint64_t quoted = m_inside ? ~std::uint64_t{0} : 0;
        for (; marks != 0; marks &= marks - 1) {
            const int bit = std::countr_zero(marks);
            if (m_inside ? close(offset + bit) : open(offset + bit)) {
                m_inside = !m_inside;
                quoted ^= ~std::uint64_t{0} << bit;
            }
        }
        return quoted;
    }

private:
    bool separates(char byte) const { return byte == m_dialect.delimiter || byte == m_dialect.lineEnd; }

    HWY_INLINE bool open(std::size_t at) {
        if (at == m_afterClose) {
            return true; // The second of a doubled mark.
        }
        std::size_t start = at;
        while (start > 0 && m_text[start - 1] == ' ') {
            --start;
        }
        if (start > 0 && !separates(m_text[start - 1])) {
            return false;
        }
        m_opened = at;
        return true;
    }

    HWY_INLINE bool close(std::size_t at) {
        m_afterClose = at + 1;
        std::size_t next = at + 1;
        if (next < m_text.size() && (separates(m_text[next]) || m_text[next] == '"')) {
            return true;
        }
        while (next < m_text.size() && !separates(m_text[next]) && static_cast<unsigned char>(m_text[next]) <= ' ') {
            ++next;
        }
        if (next < m_text.size() && !separates(m_text[next]) && !m_runaway &&
            m_text.substr(m_opened, at - m_opened).contains(m_dialect.lineEnd)) {
            m_runaway = static_cast<std::uint32_t>(m_opened);
        }
        return true;
    }

    std::string_view m_text;
    Dialect m_dialect;
    bool m_inside = false;
    std::size_t m_opened = 0;
    std::size_t m_afterClose = std::string_view::npos;
    std::optional<std::uint32_t> m_runaway;
};

void findCells(std::string_view text, Dialect dialect, Tokenizer::Output& output) {
    std::uint32_t* const cellStarts = output.cellStarts;
    std::uint32_t* const rowStarts = output.rowStarts;
    std::uint32_t cells = 0;
    std::size_t rows = 0;
    std::uint64_t foreign = 0;
    Quotes quotes(text, dialect);
    for (std::size_t offset = 0; offset < text.size(); offset += blockBytes) {
        const Block block(text, offset);
        std::uint64_t lineEnds = block.equalTo(dialect.lineEnd);
        std::uint64_t ends = block.equalTo(dialect.delimiter) | lineEnds;
        foreign |= block.zeroOrNonAscii();
        if (const std::uint64_t marks = block.equalTo('"'); marks != 0 || quotes.inside()) {
            ends &= ~quotes.quotedBytes(marks, offset);
            lineEnds &= ends;
        }
        for (; lineEnds != 0; lineEnds &= lineEnds - 1) {
            rowStarts[++rows] = cells + std::popcount(ends & (lineEnds ^ (lineEnds - 1)));
        }
        // Eight at a time, past the last one if need be: cheaper than a branch that cannot be predicted.
        std::uint32_t* next = cellStarts + cells + 1;
        cells += std::popcount(ends);
        do {
            HWY_UNROLL(8)
            for (int written = 0; written < 8; ++written, ends &= ends - 1) {
                *next++ = static_cast<std::uint32_t>(offset + std::countr_zero(ends) + 1);
            }
        } while (ends != 0);
    }
    output.rows = rows;
    output.ascii = foreign == 0;
    output.runawayQuote = quotes.runaway();
}

void findNonAscii(std::string_view text, std::string& into) {
    std::uint64_t carry = 0;
    for (std::size_t offset = 0; offset < text.size(); offset += blockBytes) {
        const std::uint64_t foreign = Block(text, offset).zeroOrNonAscii();
        std::uint64_t wanted = foreign | (foreign << 1) | carry;
        carry = foreign >> 63;
        while (wanted != 0) {
            const int start = std::countr_zero(wanted);
            into.append(text.substr(offset + start, std::countr_one(wanted >> start)));
            wanted &= wanted + (std::uint64_t{1} << start);
        }
    }
}

std::int64_t countMatches(std::string_view text, char byte) {
    std::int64_t count = 0;
    for (std::size_t offset = 0; offset < text.size(); offset += blockBytes) {
        count += std::popcount(Block(text, offset).equalTo(byte));
    }
    return count;
}

} // namespace
} // namespace recondesk::formats::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace recondesk::formats {

HWY_EXPORT(findCells);
HWY_EXPORT(findNonAscii);
HWY_EXPORT(countMatches);

void Tokenizer::tokenize(std::string_view text) {
    // Every byte could end a cell and a row. Pages that are never written cost nothing.
    const std::size_t cells =
        m_dialect.isFixed() ? countByte(text, m_dialect.lineEnd) * m_dialect.cellStarts.size() : text.size();
    if (const std::size_t needed = cells + 16; needed > m_capacity) {
        m_capacity = needed + needed / 4;
        m_memory = std::make_unique_for_overwrite<std::uint32_t[]>(2 * m_capacity);
    }
    m_text = std::to_address(text.begin());
    m_output = {.cellStarts = m_memory.get(), .rowStarts = m_memory.get() + m_capacity};
    m_output.cellStarts[0] = 0;
    m_output.rowStarts[0] = 0;
    if (m_dialect.isFixed()) {
        cutAtFixedPlaces(text);
    } else {
        HWY_DYNAMIC_DISPATCH(findCells)(text, m_dialect, m_output);
    }
}

void Tokenizer::cutAtFixedPlaces(std::string_view text) {
    std::uint32_t* const starts = m_output.cellStarts;
    std::uint32_t cells = 0;
    for (std::size_t begin = 0, end = 0; (end = text.find(m_dialect.lineEnd, begin)) != text.npos; begin = end + 1) {
        const std::uint32_t first = cells;
        bool aligned = end - begin >= std::max(m_dialect.shortestRow, 2U);
        for (const std::uint32_t offset : m_dialect.cellStarts.subspan(aligned ? 1 : m_dialect.cellStarts.size())) {
            // Editors strip the spaces that end a line.
            const std::size_t start = std::min(begin + offset, end);
            aligned &= !m_dialect.spaced || start == end || text[start - 1] == ' ';
            starts[++cells] = static_cast<std::uint32_t>(start);
        }
        cells = aligned ? cells : first;
        starts[++cells] = static_cast<std::uint32_t>(end + 1);
        m_output.rowStarts[++m_output.rows] = cells;
    }
    m_output.ascii = false;
}

void gatherNonAscii(std::string_view text, std::string& into) {
    HWY_DYNAMIC_DISPATCH(findNonAscii)(text, into);
}

std::int64_t countByte(std::string_view text, char byte) {
    return HWY_DYNAMIC_DISPATCH(countMatches)(text, byte);
}

} // namespace recondesk::formats
#endif
