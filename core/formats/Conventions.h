#pragma once

#include "formats/Layout.h"

#include <mutex>

namespace recondesk::formats {

/// How a file writes its text, amounts and dates. Most files never raise these questions, so each is settled from
/// the whole file when a row first asks, and the same way whichever thread that is.
class Conventions {
public:
    Conventions(const Document& document, const Layout& layout) : m_document(document), m_layout(layout) {}

    const Result<std::string>& encoding() const;
    /// Whether the encoding is sure enough to read ids by.
    bool encodingIsSure() const;
    /// Empty if no row has needed it.
    std::string encodingSoFar() const;
    DecimalMark decimalMark() const;
    DateOrder dateOrder() const;
    /// Whether a minus sign in the column of money out only repeats that, and does not take money back.
    bool outIsNegative() const;
    bool signsAreLetters() const { return m_layout.profile->signsAreLetters; }

private:
    template <typename Convention>
    std::optional<Convention> firstShown(std::initializer_list<Field> fields,
                                         std::optional<Convention> (*shownBy)(std::string_view)) const;

    const Document& m_document;
    const Layout& m_layout;
    mutable std::once_flag m_encodingSettled;
    mutable std::once_flag m_markSettled;
    mutable std::once_flag m_orderSettled;
    mutable std::once_flag m_outSettled;
    mutable bool m_outIsNegative = true;
    mutable Result<std::string> m_encoding = m_layout.encoding;
    mutable DecimalMark m_mark = DecimalMark::Unsettled;
    mutable DateOrder m_order = DateOrder::Unsettled;
};

} // namespace recondesk::formats
