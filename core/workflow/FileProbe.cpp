#include "formats/Container.h"
#include "formats/RowParser.h"
#include "formats/SavedProfiles.h"
#include "formats/Survey.h"
#include "workflow/FileSet.h"
#include "workflow/Profiles.h"

#include <QFile>

namespace recondesk::workflow {
namespace {

using formats::Layout;
using formats::RowCells;

/// Counts one column's distinct words.
class WordCount {
public:
    explicit WordCount(int column) : m_column(column) {}

    void add(const RowCells& row) {
        // More than this is no column of words.
        constexpr std::size_t most = 100;
        if (m_column != formats::noColumn) {
            const std::string_view cell = formats::unwrapped(row[m_column]);
            if (const auto known = m_rows.find(cell); known != m_rows.end()) {
                ++known->second;
            } else if (m_rows.size() < most) {
                m_rows.emplace(cell, 1);
            }
        }
    }

    template <typename Meaning>
    std::vector<FilePreview::Word> words(formats::CellReader& cells, Meaning meaningOf) const {
        std::vector<FilePreview::Word> found;
        for (const auto& [cell, rows] : m_rows) {
            const std::string word = formats::upperCase(cells.text(cell).value_or("?"));
            const auto known = std::ranges::find(found, word, &FilePreview::Word::word);
            (known != found.end() ? *known : found.emplace_back(word, 0, std::string(meaningOf(word)))).rows += rows;
        }
        std::ranges::stable_sort(found, std::greater(), &FilePreview::Word::rows);
        return found;
    }

private:
    int m_column;
    std::map<std::string, std::int64_t, std::less<>> m_rows;
};

Result<> readRows(const formats::Document& document, const Layout& layout, FilePreview& preview, Progress& progress) {
    constexpr std::size_t firstRows = 100;
    const formats::Conventions conventions(document, layout);
    formats::CellReader cells(conventions);
    WordCount statuses(layout.columnOf(Field::Status));
    WordCount directions(layout.columnOf(Field::Direction));
    WordCount kinds(layout.kindColumn);
    const int timeColumn = layout.columnOf(Field::Time);
    RD_TRY(std::int64_t next,
           formats::LineCounter(*document.bytes, layout.dialect.lineEnd, false).lineAt(layout.bodyBegin));
    formats::ChunkReader reader(*document.bytes, layout.dialect, layout.bodyBegin, document.bytes->size(), 1U << 18);
    std::vector<std::uint32_t> starts;
    for (formats::Chunk chunk(layout.dialect); reader.next(chunk).value_or(false);) {
        for (std::size_t index = 0; index < chunk.rows.rowCount(); ++index) {
            const RowCells row = layout.fitted(chunk.rows.row(index), starts);
            const std::int64_t line = layout.statesLines() ? QByteArrayView(row[0]).toLongLong() : next;
            next += 1 + formats::countByte(row.whole(), layout.dialect.lineEnd);
            if (row.size() == layout.columns.size() &&
                (timeColumn == formats::noColumn || !formats::unwrapped(row[timeColumn]).empty())) {
                statuses.add(row);
                directions.add(row);
                kinds.add(row);
            }
            const bool shown =
                preview.rows.size() < firstRows ||
                (preview.rows.size() < 3 * firstRows && std::ranges::contains(preview.faults, line, &Error::line));
            if (shown && !formats::trimmed(row.whole()).empty()) {
                FilePreview::Row& copy = preview.rows.emplace_back(line);
                for (std::size_t column = 0; column < std::min(row.size(), layout.columns.size()); ++column) {
                    copy.cells.push_back(cells.text(row[column]).value_or("?"));
                }
                const formats::Pattern& cut = layout.profile->rules.front().cuts[Field::TradeNo];
                if (const int column = layout.columnOf(Field::TradeNo); cut && column != formats::noColumn) {
                    copy.cutTradeNo = std::cmp_less(column, copy.cells.size()) ? cut.cut(copy.cells[column]) : "";
                }
            }
        }
        RD_CHECK(progress.stopIfCancelled());
    }
    const formats::Profile& profile = *layout.profile;
    preview.statuses = statuses.words(cells, [&](const std::string& word) {
        const auto rule =
            std::ranges::find_if(profile.rules, [&](const auto& each) { return each.states.contains(word); });
        return rule == profile.rules.end() ? "" : codeOf(rule->states.at(word));
    });
    preview.directions = directions.words(cells, [&](const std::string& word) {
        const auto direction = formats::directionNamed(word, profile).value_or(std::nullopt);
        return direction ? codeOf(*direction) : "";
    });
    preview.kinds = kinds.words(cells, [&](const std::string& word) {
        const formats::RowRule& rule = profile.rules[profile.ruleFor(word)];
        return rule.refund ? "refund" : codeOf(rule.kind);
    });
    return {};
}

} // namespace

Result<FileProbe> FileProbe::open(const std::string& path) {
    RD_TRY(formats::Documents documents, formats::openDocuments(path));
    if (documents.empty()) {
        return failIn(path, ErrorCode::FileEmpty);
    }
    FileProbe probe;
    probe.m_document = std::make_shared<formats::Document>(
        std::ranges::max(documents, {}, [](const auto& each) { return each.bytes->size(); }));
    return probe;
}

Result<FilePreview> FileProbe::preview(const std::string& draft, const FeedSettings& settings,
                                       Progress& progress) const {
    RD_TRY(const formats::ReadSettings read, readSettingsFor(settings));
    RD_TRY(const formats::Survey survey, formats::survey(*m_document, draft, read.formats));
    const Layout& layout = survey.layout;
    FilePreview preview{.profile = layout.profile->json,
                        .isSaved =
                            QFile::exists(QString::fromStdString(formats::savedProfilePath(layout.profile->name))),
                        .isKnown = survey.isKnown,
                        .columns = layout.columns,
                        .lost = survey.lost,
                        .candidates = survey.candidates};
    if (formats::parseProfile(preview.profile)) {
        auto summary =
            summarise({std::make_shared<const formats::Table>(*m_document, layout, read)}, read.calendar, progress);
        if (summary) {
            preview.summary = std::move(*summary);
        } else {
            preview.faults = std::exchange(summary.error().more, {});
            preview.faults.insert(preview.faults.begin(), std::move(summary.error()));
        }
    }
    RD_CHECK(readRows(*m_document, layout, preview, progress));
    return preview;
}

} // namespace recondesk::workflow
