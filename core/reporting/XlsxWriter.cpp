#include "reporting/ReportFiles.h"

#include <QFile>
#include <QScopeGuard>
#include <QTemporaryDir>
#include <xlsxwriter.h>

#include <clocale>
#include <cmath>
#include <span>

namespace recondesk::reporting {
namespace {

/// Excel's limits.
constexpr std::size_t sheetRows = 1'048'576;
constexpr qsizetype longestText = 32'767;

enum class Look : std::uint8_t { Plain, Total, Header, Title, Muted };

class Workbook {
public:
    /// It is written when it is closed, which must be done once.
    Workbook(const QString& path, Progress& progress) : m_progress(progress) {
        lxw_workbook_options options{.constant_memory = LXW_TRUE};
        m_book = workbook_new_opt(path.toUtf8().constData(), &options);
        if (m_book == nullptr) {
            throw std::bad_alloc();
        }
    }

    Result<> fill(const Report& report) {
        RD_CHECK(addSummaries(report));
        for (const ReportTable& list : report.lists) {
            constexpr std::size_t rowsPerSheet = sheetRows - 1;
            for (std::size_t first = 0; first == 0 || first < list.rows.size(); first += rowsPerSheet) {
                const auto rows = std::span(list.rows).subspan(first, std::min(rowsPerSheet, list.rows.size() - first));
                RD_CHECK(
                    addSheet(m_words.name(list) + (first == 0 ? "" : " " + QString::number(first / rowsPerSheet + 1))));
                const auto lastColumn = static_cast<lxw_col_t>(list.columns.size() - 1);
                worksheet_set_landscape(m_sheet);
                worksheet_repeat_rows(m_sheet, 0, 0);
                worksheet_freeze_panes(m_sheet, 1, 0);
                worksheet_autofilter(m_sheet, 0, 0, static_cast<lxw_row_t>(rows.size()), lastColumn);
                RD_CHECK(addTable(list.columns, rows));
                fitColumns();
            }
        }
        return {};
    }

    Result<> close() {
        note(workbook_close(m_book));
        return m_fault == LXW_NO_ERROR ? Result<>() : fail(ErrorCode::FileUnwritable, {lxw_strerror(m_fault)});
    }

private:
    void note(lxw_error error) { m_fault = m_fault == LXW_NO_ERROR ? error : m_fault; }

    Result<> addSheet(const QString& name) {
        m_sheet = workbook_add_worksheet(m_book, name.toUtf8().constData());
        if (m_sheet == nullptr) {
            return fail(ErrorCode::FileUnwritable, {name.toStdString()});
        }
        constexpr std::uint8_t a4 = 9;
        worksheet_set_paper(m_sheet, a4);
        worksheet_fit_to_pages(m_sheet, 1, 0);
        m_row = 0;
        m_widths.clear();
        return {};
    }

    Result<> addSummaries(const Report& report) {
        RD_CHECK(addSheet(m_words.word("table.summary")));
        worksheet_gridlines(m_sheet, LXW_HIDE_ALL_GRIDLINES);
        addCaption(m_words.title(report.kind), Look::Title);
        for (const auto& [code, value] : sheetFacts(report)) {
            widen(0, m_words.word(code));
            put(0, m_words.word(code), Look::Muted);
            put(1, m_words.text(value), Look::Plain);
            ++m_row;
        }
        for (const ReportTable& table : report.summaries) {
            ++m_row;
            addCaption(m_words.heading(table), Look::Title);
            RD_CHECK(addTable(table.columns, table.rows));
            if (!table.note.empty()) {
                addCaption(m_words.word(table.note), Look::Muted);
            }
        }
        fitColumns();
        return {};
    }

    void addCaption(const QString& text, Look look) {
        put(0, text, look);
        ++m_row;
    }

    Result<> addTable(const std::vector<ReportColumn>& columns, std::span<const ReportRow> rows) {
        for (lxw_col_t at = 0; const ReportColumn& column : columns) {
            widen(at, m_words.word(column.code) + "  ");
            put(at++, m_words.word(column.code), Look::Header, column.isNumber());
        }
        ++m_row;
        for (const ReportRow& row : rows) {
            for (lxw_col_t at = 0; const ReportCell& cell : row.cells) {
                put(at++, cell, row.total ? Look::Total : Look::Plain);
            }
            ++m_row;
            m_progress.advance();
            RD_CHECK(m_progress.stopIfCancelled());
        }
        return {};
    }

    void put(lxw_col_t column, const ReportCell& cell, Look look) {
        using enum ReportCell::Kind;
        const auto number = [&](double value, const std::string& pattern) {
            note(worksheet_write_number(m_sheet, m_row, column, value, format(look, pattern)));
        };
        const auto value = static_cast<double>(cell.number);
        const QString text = m_words.text(cell);
        widen(column, text);
        if (cell.kind == Amount && !isTooLong(cell)) {
            // Both are exact, so their quotient is the double that is nearest to the amount.
            const int decimals = cell.currency.exponent();
            number(value / std::pow(10, decimals), decimals == 0 ? "#,##0" : "#,##0." + std::string(decimals, '0'));
        } else if (cell.kind == Count) {
            number(value, "0");
        } else if (cell.kind == Share) {
            number(value / 1000, "0.0%");
        } else if (cell.kind == Date) {
            constexpr int serialOf1970 = 25'569;
            number(value + serialOf1970, "yyyy-mm-dd");
        } else {
            put(column, cell.kind == Amount ? QString::fromStdString(cell.money().text()) : text, look,
                cell.kind == Amount);
        }
    }

    /// The text format keeps it from turning into a number or a formula, even when someone edits the cell.
    void put(lxw_col_t column, QString text, Look look, bool right = false) {
        // XML has no way to hold these.
        for (QChar& character : text) {
            character = character.category() == QChar::Other_Control || character >= QChar(0xFFFE) ? u' ' : character;
        }
        if (!text.isEmpty() || look == Look::Total) {
            note(worksheet_write_string(m_sheet, m_row, column, text.left(longestText).toUtf8().constData(),
                                        format(look, "@", right)));
        }
    }

    lxw_format* format(Look look, const std::string& pattern, bool right = false) {
        lxw_format*& made = m_formats[{look, pattern, right}];
        if (made != nullptr) {
            return made;
        }
        made = workbook_add_format(m_book);
        format_set_num_format(made, pattern.c_str());
        if (right || pattern.starts_with('y')) {
            format_set_align(made, right ? LXW_ALIGN_RIGHT : LXW_ALIGN_LEFT);
        }
        if (look == Look::Muted) {
            format_set_font_color(made, 0x666666);
        } else if (look != Look::Plain) {
            format_set_bold(made);
        }
        if (look == Look::Title) {
            format_set_font_size(made, 13);
        } else if (look == Look::Header) {
            format_set_bg_color(made, 0xF0F1F3);
        } else if (look == Look::Total) {
            format_set_top(made, LXW_BORDER_THIN);
        }
        return made;
    }

    void widen(lxw_col_t column, const QString& text) {
        constexpr qsizetype widest = 70;
        const qsizetype wide = std::ranges::count_if(text, [](QChar character) { return character >= QChar(0x2E80); });
        m_widths[column] = std::clamp(text.size() + wide + 3, m_widths[column], widest);
    }

    void fitColumns() {
        for (const auto& [column, width] : m_widths) {
            worksheet_set_column(m_sheet, column, column, static_cast<double>(width), nullptr);
        }
    }

    ReportText m_words;
    Progress& m_progress;
    lxw_workbook* m_book;
    lxw_error m_fault = LXW_NO_ERROR;
    std::map<std::tuple<Look, std::string, bool>, lxw_format*> m_formats;
    lxw_worksheet* m_sheet = nullptr;
    lxw_row_t m_row = 0;
    std::map<lxw_col_t, qsizetype> m_widths;
};

} // namespace

Result<> writeXlsx(const Report& report, QIODevice& file, Progress& progress) {
#ifdef Q_OS_UNIX
    // Qt sets the C locale from the environment here, and the library would print a decimal comma with it.
    const locale_t plain = newlocale(LC_ALL_MASK, "C", nullptr);
    const auto restore = qScopeGuard([plain, before = uselocale(plain)] {
        uselocale(before);
        freelocale(plain);
    });
#endif
    // The library writes only to a path.
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        return fail(ErrorCode::FileUnwritable, {folder.errorString().toStdString()});
    }
    QFile made(folder.filePath("report.xlsx"));
    progress.begin(Progress::Stage::Storing, rowCount(report));
    Workbook book(made.fileName(), progress);
    const Result<> filled = book.fill(report);
    RD_CHECK(book.close());
    RD_CHECK(Result<>(filled));
    const QByteArray bytes = made.open(QIODevice::ReadOnly) ? made.readAll() : QByteArray();
    if (made.error() != QFile::NoError) {
        return fail(ErrorCode::FileUnwritable, {made.errorString().toStdString()});
    }
    file.write(bytes);
    return {};
}

} // namespace recondesk::reporting
