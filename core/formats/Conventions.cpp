#include "formats/Conventions.h"

#include "formats/ChunkReader.h"
#include "formats/Encoding.h"

namespace recondesk::formats {

const Result<std::string>& Conventions::encoding() const {
    std::call_once(m_encodingSettled, [this] {
        if (m_layout.encoding.empty()) {
            m_encoding = detectEncoding(*m_document.bytes);
        }
    });
    return m_encoding;
}

bool Conventions::encodingIsSure() const {
    return !m_layout.profile->encoding.empty() || isSureGuess(encoding().value_or(""));
}

std::string Conventions::encodingSoFar() const {
    return m_encoding.value_or("");
}

template <typename Convention>
std::optional<Convention> Conventions::firstShown(std::initializer_list<Field> fields,
                                                  std::optional<Convention> (*shownBy)(std::string_view)) const {
    constexpr std::size_t chunkBytes = 1U << 16;
    ChunkReader reader(*m_document.bytes, m_layout.dialect, m_layout.bodyBegin, m_document.bytes->size(), chunkBytes);
    Chunk chunk(m_layout.dialect);
    while (reader.next(chunk).value_or(false)) {
        for (std::size_t index = 0; index < chunk.rows.rowCount(); ++index) {
            const RowCells row = chunk.rows.row(index);
            for (const Field field : fields) {
                const int column = m_layout.columnOf(field);
                if (column == noColumn || row.size() != m_layout.columns.size()) {
                    continue;
                }
                if (const auto shown = shownBy(unwrapped(row[column]))) {
                    return shown;
                }
            }
        }
    }
    return std::nullopt;
}

DecimalMark Conventions::decimalMark() const {
    std::call_once(m_markSettled, [this] {
        // Where commas are decimal marks, spreadsheets separate cells with something else.
        const DecimalMark usual = m_layout.dialect.delimiter == ',' ? DecimalMark::Point : DecimalMark::Unsettled;
        const auto& stated = m_layout.profile->decimalMark;
        m_mark =
            stated
                ? *stated
                : firstShown({Field::Amount, Field::AmountOut, Field::Fee, Field::Net, Field::NetOut, Field::Balance},
                             markShownBy)
                      .value_or(usual);
    });
    return m_mark;
}

DateOrder Conventions::dateOrder() const {
    std::call_once(m_orderSettled, [this] {
        const auto& stated = m_layout.profile->dateOrder;
        m_order =
            stated ? *stated : firstShown({Field::Time, Field::Date}, orderShownBy).value_or(DateOrder::Unsettled);
    });
    return m_order;
}

bool Conventions::outIsNegative() const {
    std::call_once(m_outSettled, [this] {
        const auto isPositive = [](std::string_view cell) {
            const bool positive = cell.find_first_of("123456789") != cell.npos &&
                                  cell.find_first_of("-(") == cell.npos && !cell.contains("−");
            return positive ? std::optional(true) : std::nullopt;
        };
        m_outIsNegative = m_layout.profile->outIsNegative || !firstShown<bool>({Field::AmountOut}, isPositive);
    });
    return m_outIsNegative;
}

} // namespace recondesk::formats
