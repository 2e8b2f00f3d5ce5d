#include "formats/Summary.h"

#include "formats/Head.h"

namespace recondesk::formats {
namespace {

Result<std::vector<FigureLine>> linesOf(const Document& document) {
    RD_TRY(const std::string encoding, detectEncoding(*document.bytes));
    std::vector<FigureLine> lines;
    RD_CHECK(forEachLine(*document.bytes, [&](std::string_view bytes, std::int64_t number) -> Result<> {
        const std::string text = decodeLoosely(bytes, encoding);
        const char delimiter =
            std::ranges::max(delimiters, {}, [&](char each) { return splitLine(text, each).size(); });
        // A printed report has no cells, but may group its digits.
        FigureLine line(number, text.contains("   ") ? std::vector{cleanCell(text)} : splitLine(text, delimiter));
        // It may have a line for each of many shops, of which the header is all that counts.
        if (line.filled > 0 && (line.filled == 1 || line.isTotalRow() || lines.empty() || lines.back().filled == 1)) {
            lines.push_back(std::move(line));
        }
        return {};
    }));
    return lines;
}

/// The header and the row of totals, if it has them.
std::vector<FigureLine> tableIn(const std::vector<FigureLine>& lines) {
    const auto total = std::ranges::find_if(lines, &FigureLine::isTotalRow);
    return total != lines.begin() && total != lines.end() ? std::vector{total[-1], *total} : std::vector<FigureLine>();
}

} // namespace

bool Summary::isOne(const Document& document, const Profile& profile) {
    auto head = Head::of(document, "");
    const std::size_t first = head ? head->firstFilled() : 0;
    const auto cells =
        head && first < head->lineCount() ? head->cells(first, {}, "").value_or(ColumnNames()) : ColumnNames();
    return !cells.empty() && profile.summary.isTitle(cells.front());
}

Result<std::shared_ptr<Summary>> Summary::find(const Documents& documents, const Layout& layout) {
    const std::vector<TotalRule>& rules = layout.profile->summary.totals;
    auto summary = std::make_shared<Summary>();
    summary->m_profile = layout.profile;
    summary->m_stated.resize(rules.size());
    for (const Document& document : documents) {
        if (!isOne(document, *layout.profile)) {
            continue;
        }
        summary->m_name = document.name;
        RD_TRY(const auto lines, linesOf(document));
        Layout own = layout;
        own.bodyBegin = document.bytes->size();
        own.dialect = {};
        const Conventions conventions(document, own);
        for (std::size_t index = 0; index < rules.size(); ++index) {
            auto totals = findTotals(rules[index], rules[index].patterns.empty() ? tableIn(lines) : lines, layout,
                                     CellReader(conventions));
            if (!totals) {
                return failWithAll({std::move(totals.error().error)}, document.name);
            }
            for (std::optional<StatedTotal>& sum = summary->m_stated[index]; StatedTotal& total : *totals) {
                total.value += sum ? sum->value : 0;
                sum = std::move(total);
            }
        }
    }
    return summary->m_name.empty() ? nullptr : summary;
}

std::vector<Error> Summary::mismatches(bool withAll) const {
    std::vector<Error> errors;
    for (std::size_t index = 0; index < m_stated.size(); ++index) {
        WideSum actual = 0;
        for (const auto& [table, part] : m_parts) {
            actual += (withAll || !part.mayBeLeftOut) && index < part.sums.size() ? part.sums[index] : 0;
        }
        if (auto error = m_stated[index].and_then([&](const StatedTotal& total) { return total.mismatch(actual); })) {
            error->line = static_cast<std::int64_t>(m_stated[index]->offset);
            errors.push_back(std::move(*error));
        }
    }
    return errors;
}

Result<> Summary::take(const void* table, std::span<const WideSum> sums, bool mayBeLeftOut) {
    const std::scoped_lock lock(m_mutex);
    m_parts[table] = {{sums.begin(), sums.end()}, mayBeLeftOut};
    if (m_parts.size() < m_expected || mismatches(false).empty() || mismatches(true).empty()) {
        return {};
    }
    return failWithAll(mismatches(true), m_name);
}

} // namespace recondesk::formats
