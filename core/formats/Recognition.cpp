#include "formats/Recognition.h"

#include "domain/Vectors.h"
#include "formats/CommonNames.h"
#include "formats/Head.h"

namespace recondesk::formats {
namespace {

/// How near a line comes to being a profile's header.
struct Fit {
    std::shared_ptr<const Profile> profile;
    Dialect dialect;
    ColumnNames columns;
    std::size_t line = 0;
    ColumnNames missing;
    std::size_t present = 0;
    std::size_t marks = 0; ///< Columns that other formats lack.
    ColumnNames added;     ///< Since the profile was made.
    double likeness = 1;

    /// A saved profile's few columns may be in many files, which it would misread.
    bool isAlike() const { return likeness >= 0.65; }
    bool isChanged() const {
        return profile->knownColumns.empty() ? marks >= 2 && present >= 3 * missing.size() : likeness >= 0.5;
    }
    Error error() const {
        const ErrorCode code = profile->knownColumns.empty() ? ErrorCode::MissingColumns : ErrorCode::ColumnsChanged;
        return {.code = code,
                .details = {listed(missing), profile->name, added.empty() ? "—" : listed(added)},
                .line = static_cast<std::int64_t>(line) + 1};
    }
};

void measure(Fit& fit, const ColumnKeys& keys) {
    const Profile& profile = *fit.profile;
    const auto need = [&](const ColumnNames& names) {
        const bool found = keys.find(names) != noColumn;
        if (!found && !names.empty() && !std::ranges::contains(fit.missing, names.front())) {
            fit.missing.push_back(names.front());
        }
        fit.present += found ? 1 : 0;
        return found;
    };
    const PerField<ColumnNames>& columns = profile.rules.front().columns;
    need(profile.referenceOptional ? ColumnNames() : columns[Field::TradeNo]);
    need(columns[columns[Field::Amount].empty() ? Field::Net : Field::Amount]);
    for (const ColumnNames* names :
         {&columns[Field::AmountOut], &columns[Field::NetOut], &columns[Field::Time], &profile.kindColumn}) {
        need(*names);
    }
    for (const RowFilter& filter : profile.filters) {
        need(filter.column);
    }
    fit.marks =
        std::ranges::count_if(profile.header, need) +
        std::ranges::count_if(profile.marks, [&](const std::string& name) { return keys.find({name}) != noColumn; });
    if (!profile.knownColumns.empty()) {
        const ColumnKeys known(profile.knownColumns);
        std::ranges::copy_if(fit.columns, std::back_inserter(fit.added),
                             [&](const std::string& name) { return known.find({name}) == noColumn; });
        fit.likeness = static_cast<double>(fit.columns.size() - fit.added.size()) /
                       static_cast<double>(std::max(profile.knownColumns.size(), fit.columns.size()));
    }
}

class HeaderSearch {
public:
    HeaderSearch(Head head, const Formats& formats) : m_head(std::move(head)), m_formats(formats) {}

    Result<Layout> run(const Document& document) {
        RD_CHECK(refuseCompanion());
        for (std::size_t line = m_head.firstFilled(); line < m_head.lineCount(); line = m_head.firstFilled(line + 1)) {
            auto layout = tryLine(line);
            if (!layout) {
                layout.error().line = static_cast<std::int64_t>(line) + 1;
                return Failure(std::move(layout.error()));
            }
            if (*layout) {
                return std::move(**layout);
            }
        }
        return Failure(whyNone(document));
    }

private:
    Result<> refuseCompanion() {
        if (const std::size_t first = m_head.firstFilled(); first < m_head.lineCount()) {
            RD_TRY(const auto cells, m_head.cells(first, {}, ""));
            const std::string title = cells.empty() ? "" : cells.front();
            for (const auto& profile : m_formats.profiles) {
                if (profile->summary.isTitle(title) || std::ranges::any_of(profile->companions, [&](const auto& start) {
                        return title.starts_with(start);
                    })) {
                    return fail(ErrorCode::ArchiveWithoutTable);
                }
            }
        }
        return {};
    }

    Result<std::vector<Fit>> fitsOf(std::size_t line, char delimiter) {
        RD_TRY(const ColumnNames usual, m_head.cells(line, {.delimiter = delimiter}, ""));
        const ColumnKeys usualKeys(usual);
        std::vector<Fit> fits;
        for (const auto& profile : m_formats.profiles) {
            Fit fit{profile, dialectOf(*profile, delimiter), usual, line};
            if (!profile->names.empty() ||
                (usual.size() == 1 && !fit.dialect.isFixed() && m_formats.profiles.size() > 1)) {
                continue;
            }
            if (fit.dialect.isFixed() || !profile->encoding.empty()) {
                RD_TRY(fit.columns, m_head.cells(line, fit.dialect, profile->encoding));
            }
            measure(fit, fit.columns == usual ? usualKeys : ColumnKeys(fit.columns));
            fits.push_back(std::move(fit));
        }
        return fits;
    }

    Result<std::optional<Layout>> tryLine(std::size_t line) {
        std::vector<Fit> fits;
        for (const char delimiter : delimiters) {
            if (delimiter == ',' || m_head.bytes(line).contains(delimiter)) {
                RD_TRY(auto more, fitsOf(line, delimiter));
                append(fits, std::move(more));
            }
        }
        const Fit* best = nullptr;
        const Fit* changed = nullptr;
        for (const Fit& fit : fits) {
            if (fit.missing.empty() && (fit.isAlike() || m_formats.profiles.size() == 1)) {
                const bool closer =
                    best != nullptr && !fit.profile->knownColumns.empty() && fit.likeness > best->likeness;
                best = best == nullptr || closer ? &fit : best;
            } else if (!fit.missing.empty() && (fit.isChanged() || !m_nearest || fit.present > m_nearest->present)) {
                changed = changed == nullptr && fit.isChanged() ? &fit : changed;
                m_nearest = fit;
            }
        }
        if (best != nullptr && (best->profile->name != "plain" || !m_formats.commonNames)) {
            return m_head.layout(best->profile, line, best->dialect, best->columns);
        }
        if (best == nullptr && changed != nullptr) {
            return Failure(changed->error());
        }
        RD_TRY(auto headless, tryWithoutHeader(line));
        return headless || !m_formats.commonNames ? headless : tryCommonNames(line, best);
    }

    /// Only the first row can show such a format, or a damaged one would be skipped as a title.
    Result<std::optional<Layout>> tryWithoutHeader(std::size_t line) {
        for (const auto& profile : m_formats.profiles) {
            if (profile->names.empty() || line != m_head.firstFilled(profile->linesAbove)) {
                continue;
            }
            for (const char delimiter : delimiters) {
                const Dialect dialect = dialectOf(*profile, delimiter);
                RD_TRY(Layout layout, m_head.layout(profile, line, dialect, profile->names));
                const auto cells = rawCells(m_head.bytes(line), dialect);
                const auto hasDigit = [&](Field field) {
                    return layout.columnOf(field) == noColumn ||
                           std::ranges::any_of(cells[layout.columnOf(field)], isDigit);
                };
                if (layout.has(Field::Time) &&
                    (profile->firstLine
                         ? profile->firstLine.isIn(m_head.bytes(line))
                         : cells.size() == profile->names.size() && hasDigit(Field::Time) && hasDigit(Field::Amount))) {
                    return layout;
                }
            }
        }
        return std::nullopt;
    }

    Result<std::optional<Layout>> tryCommonNames(std::size_t line, const Fit* plain) {
        for (const char delimiter : delimiters) {
            RD_TRY(ColumnNames columns, m_head.cells(line, {.delimiter = delimiter}, ""));
            const ProposedProfile proposed =
                columns.size() >= 2 && keyFieldsAmong(columns) >= 2 ? proposeProfile(columns) : ProposedProfile();
            if (proposed.hasKeyFields()) {
                RD_CHECK(proposed.checkSettled());
                RD_TRY(auto profile,
                       proposed.isPlain&& plain != nullptr ? plain->profile : parseProfile(proposed.json));
                return m_head.layout(std::move(profile), line, {.delimiter = delimiter}, std::move(columns));
            }
            ColumnNames lacking;
            for (const Field field : {Field::TradeNo, Field::Amount, Field::Time}) {
                lacking.append_range(
                    ColumnNames(proposed.candidates[field].empty() ? 1 : 0, std::string(codeOf(field))));
            }
            if (lacking.size() == 1 && !m_lacking) {
                m_lacking =
                    failAt(static_cast<std::int64_t>(line) + 1, ErrorCode::MissingColumns, {lacking.front(), "plain"})
                        .error();
            }
        }
        return std::nullopt;
    }

    Error whyNone(const Document& document) const {
        const std::string_view text = trimmed(m_head.text());
        if (text.empty()) {
            return {.code = ErrorCode::FileEmpty};
        }
        if (text.starts_with('<') || text.starts_with('{') || document.kind == Document::Kind::LoneRecord) {
            return {ErrorCode::ErrorReply,
                    {firstBytes(document.original ? *document.original : *document.bytes, 120).value_or("")}};
        }
        if (m_lacking) {
            return *m_lacking;
        }
        const bool near =
            m_nearest && !m_formats.commonNames && (m_nearest->present >= 2 || m_formats.profiles.size() == 1);
        return near ? m_nearest->error() : Error{ErrorCode::UnknownFormat};
    }

    Head m_head;
    const Formats& m_formats;
    std::optional<Fit> m_nearest;
    std::optional<Error> m_lacking;
};

} // namespace

Result<Layout> recognise(const Document& document, const Formats& formats, const std::string& encoding) {
    return Head::of(document, encoding)
        .and_then([&](Head head) { return HeaderSearch(std::move(head), formats).run(document); })
        .transform_error([&](Error error) {
            error.file = document.name;
            error.line = document.kind > Document::Kind::Sheet ? 0 : error.line;
            return error;
        });
}

} // namespace recondesk::formats
