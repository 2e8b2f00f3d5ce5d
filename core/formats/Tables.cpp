#include "formats/Container.h"
#include "formats/Head.h"
#include "formats/Summary.h"
#include "formats/Table.h"

#include <ranges>

namespace recondesk::formats {
namespace {

/// What one file holds.
struct Contents {
    std::vector<std::pair<Document, Layout>> tables;
    Documents others; ///< Summaries and companions.
    bool loose = false;
};

/// Notes and pivot tables may share a workbook with the trades. A sheet that is as wide as one of theirs may be
/// the rest of them, without a header.
bool isBesideTheTrades(const Document& sheet, const Contents& contents) {
    auto head = Head::of(sheet, "");
    if (!head || head->firstFilled() == head->lineCount()) {
        return false;
    }
    const std::size_t width = rawCells(head->bytes(head->firstFilled()), {}).size();
    auto sheets =
        contents.tables | std::views::filter([&](const auto& table) { return table.first.original == sheet.original; });
    auto widths = sheets | std::views::transform([](const auto& table) { return table.second.columns.size(); });
    return !widths.empty() && !std::ranges::contains(widths, width);
}

/// Widths count bytes, so a file that an editor saved as UTF-8 is put back into its format's encoding.
Result<> restoreEncoding(Document& document, Layout& layout, const ReadSettings& settings) {
    const std::string& stated = layout.profile->encoding;
    if (!layout.dialect.isFixed() || stated.empty() || stated == utf8) {
        return {};
    }
    RD_TRY(const std::string head, firstBytes(*document.bytes, 1U << 17));
    if (isAscii(head) ||
        !Decoder::open(std::string(utf8))->isValid(head.substr(0, head.rfind(layout.dialect.lineEnd)))) {
        return {};
    }
    auto restored = std::make_shared<TextBuffer>();
    RD_CHECK(forEachLine(*document.bytes, [&](std::string_view line, std::int64_t) -> Result<> {
        restored->add(encode(line.substr(line.starts_with("\uFEFF") ? 3 : 0), stated.c_str()) + '\n');
        return {};
    }));
    const Document copy{document.name, restored, document.kind, document.bytes};
    auto again = recognise(copy, settings.formats, "");
    // A few GBK characters can pass for UTF-8. Then it is the copy whose rows do not line up.
    const auto misaligned = [&](const Document& each) {
        auto lines = Head::of(each, "");
        std::size_t count = 0;
        for (std::size_t line = 0; lines && line < lines->lineCount(); ++line) {
            count += rawCells(lines->bytes(line), layout.dialect).size() == 1 && !trimmed(lines->bytes(line)).empty()
                         ? 1
                         : 0;
        }
        return count;
    };
    if (again && misaligned(copy) <= misaligned(document)) {
        document = copy;
        layout = std::move(*again);
    }
    return {};
}

Result<Contents> contentsOf(const Document& file, const ReadSettings& settings) {
    RD_TRY(Documents documents, documentsIn(file));
    Contents contents{.loose = documents.size() == 1};
    std::vector<std::pair<Document, Error>> unknown;
    for (Document& document : documents) {
        auto layout = recognise(document, settings.formats, settings.encoding);
        if (layout) {
            RD_CHECK(restoreEncoding(document, *layout, settings));
            contents.tables.emplace_back(std::move(document), std::move(*layout));
        } else if (layout.error().code == ErrorCode::ArchiveWithoutTable) {
            contents.others.push_back(std::move(document));
        } else {
            unknown.emplace_back(std::move(document), std::move(layout.error()));
        }
    }
    // The sheet that came nearest says most about what is wrong.
    std::ranges::stable_partition(unknown,
                                  [](const auto& each) { return each.second.code != ErrorCode::UnknownFormat; });
    for (auto& [document, error] : unknown) {
        const bool noTrades = error.code == ErrorCode::UnknownFormat || error.code == ErrorCode::MissingColumns;
        if (document.kind != Document::Kind::Sheet || !noTrades || !isBesideTheTrades(document, contents)) {
            return Failure(std::move(error));
        }
    }
    return documents.empty() ? failIn(file.name, ErrorCode::FileEmpty) : Result<Contents>(std::move(contents));
}

Result<std::vector<Tables>> tablesOf(std::span<const Document> files, const ReadSettings& settings) {
    std::vector<Contents> all;
    Documents looseOthers;
    for (const Document& file : files) {
        RD_TRY(all.emplace_back(), contentsOf(file, settings));
        looseOthers.append_range(all.back().loose ? all.back().others : Documents());
    }
    // By their files' group, and their first total, which formats that share a summary have in common.
    std::map<std::pair<const Contents*, std::string>, std::shared_ptr<Summary>> summaries;
    std::vector<Tables> tables;
    for (Contents& contents : all) {
        Tables& made = tables.emplace_back();
        for (auto& [document, layout] : contents.tables) {
            std::shared_ptr<Summary> summary;
            if (const auto& totals = layout.profile->summary.totals; !totals.empty()) {
                const auto [known, added] =
                    summaries.try_emplace({contents.loose ? nullptr : &contents, totals.front().labels.front()});
                if (added) {
                    RD_TRY(known->second, Summary::find(contents.loose ? looseOthers : contents.others, layout));
                }
                summary = known->second;
            }
            if (summary) {
                summary->expectTable();
            }
            made.push_back(std::make_shared<const Table>(std::move(document), std::move(layout), settings, summary));
        }
    }
    const bool looseChecked =
        std::ranges::any_of(summaries, [](const auto& each) { return each.first.first == nullptr && each.second; });
    for (const auto& [file, contents] : std::views::zip(files, all)) {
        if (contents.tables.empty() && !(contents.loose && looseChecked)) {
            return failIn(file.name, ErrorCode::ArchiveWithoutTable);
        }
    }
    return tables;
}

} // namespace

Result<std::vector<Tables>> openTables(std::span<const std::string> paths, const ReadSettings& settings) {
    Documents files;
    for (const std::string& path : paths) {
        RD_TRY(files.emplace_back(), openFile(path));
    }
    return tablesOf(files, settings);
}

Result<Tables> tablesIn(const Document& file, const ReadSettings& settings) {
    return tablesOf({&file, 1}, settings).transform([](std::vector<Tables> each) { return std::move(each.front()); });
}

Result<Tables> openTables(const std::string& path, const ReadSettings& settings) {
    return openFile(path).and_then([&](const Document& file) { return tablesIn(file, settings); });
}

} // namespace recondesk::formats
