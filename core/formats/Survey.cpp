#include "formats/Survey.h"

#include "formats/CommonNames.h"
#include "formats/Head.h"

#include <nlohmann/json.hpp>

namespace recondesk::formats {
namespace {

using nlohmann::json;

struct Guess {
    std::size_t line = 0;
    char delimiter = ',';
    ColumnNames columns;
};

std::string textOf(const json& profile) {
    return profile.dump(2, ' ', false, json::error_handler_t::replace) + '\n';
}

/// The first well-filled line among those of the most usual width.
Result<Guess> guessHeader(Head& head, const Profile& profile) {
    const std::size_t first = head.firstFilled(profile.linesAbove);
    if (first >= head.lineCount()) {
        return fail(ErrorCode::FileEmpty);
    }
    std::map<std::pair<std::size_t, char>, std::vector<Guess>> byWidth;
    for (std::size_t line = first; line < head.lineCount(); line = head.firstFilled(line + 1)) {
        for (const char delimiter : delimiters) {
            RD_TRY(ColumnNames cells, head.cells(line, dialectOf(profile, delimiter), profile.encoding));
            if (!cells.empty()) {
                byWidth[{cells.size(), delimiter}].push_back({line, delimiter, std::move(cells)});
            }
        }
    }
    if (byWidth.empty()) {
        return fail(ErrorCode::UnknownFormat);
    }
    const auto& lines = std::ranges::max_element(byWidth, {}, [](const auto& each) {
                            return std::tuple(each.first.first > 2, each.second.size(), each.first.first);
                        })->second;
    const auto filled = [](const Guess& guess) {
        return std::ranges::count_if(guess.columns, std::not_fn(&std::string::empty));
    };
    const auto most = filled(std::ranges::max(lines, {}, filled));
    return !profile.names.empty()
               ? lines.front()
               : *std::ranges::find_if(lines, [&](const Guess& guess) { return 3 * filled(guess) >= 2 * most; });
}

/// A file that lacks any of the chosen columns must be refused, or a renamed status would leave every row paid.
/// So must one that lacks the `marks` of the format that it was made from, which may be another format's.
void fitTo(json& profile, const Layout& layout, const std::vector<ColumnNames>& marks) {
    std::set<std::string> needed;
    for (const ColumnNames& names : marks) {
        if (const int column = layout.find(names); column != noColumn) {
            needed.insert(layout.columns[column]);
        }
    }
    for (const Field field : allFields) {
        if (const int column = layout.columnOf(field); column != noColumn) {
            profile["columns"][codeOf(field)] = *needed.insert(layout.columns[column]).first;
        } else if (profile.contains("columns")) {
            profile["columns"].erase(std::string(codeOf(field)));
        }
    }
    profile["header"] = needed;
    profile["known_columns"] = layout.columns;
    if (!layout.profile->names.empty()) {
        profile.erase("header");
        profile.erase("known_columns");
    }
}

Result<std::string> startingPoint(const Document& document, Head& head, const Formats& formats) {
    const auto layout = recognise(document, formats, "");
    if (layout) {
        return layout->profile->json;
    }
    for (const auto& profile : formats.profiles) {
        if (const Error& error = layout.error();
            error.code == ErrorCode::ColumnsChanged && error.details.at(1) == profile->name) {
            return profile->json;
        }
    }
    RD_TRY(const Guess guess, guessHeader(head, Profile()));
    return proposeProfile(guess.columns).json;
}

} // namespace

Result<Survey> survey(const Document& document, const std::string& draft, const Formats& formats) {
    RD_TRY(Head head, Head::of(document, ""));
    RD_TRY(const std::string text, draft.empty() ? startingPoint(document, head, formats) : draft);
    RD_TRY(const auto given, parseProfile(text, false));
    json fitted = json::parse(text);
    fitted.erase("header");
    fitted.erase("known_columns");
    RD_TRY(auto profile, parseProfile(textOf(fitted), false));
    const bool numbered = !profile->names.empty() && !profile->firstLine;
    Result<Layout> layout = parseProfile(profile->json) && !numbered ? recognise(document, {{profile}, false}, "")
                                                                     : fail(ErrorCode::UnknownFormat);
    if (!layout) {
        RD_TRY(Guess guess, guessHeader(head, *profile));
        if (numbered) {
            for (std::size_t column = 0; column < guess.columns.size(); ++column) {
                guess.columns[column] = std::to_string(column + 1);
            }
            fitted["names"] = guess.columns;
            fitted["lines_above"] = guess.line;
        }
        layout = head.layout(profile, guess.line, dialectOf(*profile, guess.delimiter), std::move(guess.columns));
    }
    RD_TRY(Survey made, layout.transform([](const Layout& found) {
        return Survey{found, proposeProfile(found.columns).candidates};
    }));
    made.isKnown = draft.empty() && recognise(document, formats, "").has_value();
    std::ranges::copy_if(allFields, std::back_inserter(made.lost), [&](Field field) {
        return !profile->rules.front().columns[field].empty() && made.layout.columnOf(field) == noColumn;
    });
    fitTo(fitted, made.layout, given->header);
    RD_TRY(made.layout.profile, parseProfile(textOf(fitted), false));
    made.layout.dialect.cellStarts = made.layout.profile->cellStarts;
    return made;
}

} // namespace recondesk::formats
