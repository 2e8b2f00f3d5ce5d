#include "formats/Grammars.h"
#include "formats/TableWriter.h"
#include "formats/XmlReader.h"

#include <QTemporaryFile>
#include <freexl.h>

#include <charconv>

namespace recondesk::formats {
namespace {

std::string textOf(const FreeXL_CellValue& cell) {
    switch (cell.type) {
    case FREEXL_CELL_NULL:
        return {};
    case FREEXL_CELL_INT:
        return std::to_string(cell.value.int_value);
    case FREEXL_CELL_DOUBLE:
        return numberText(cell.value.double_value);
    default:
        return cell.value.text_value != nullptr ? cell.value.text_value : "";
    }
}

Result<> copySheet(const void* workbook, TableWriter& table) {
    unsigned rows = 0;
    unsigned short columns = 0;
    if (freexl_worksheet_dimensions(workbook, &rows, &columns) != FREEXL_OK) {
        return fail(ErrorCode::Workbook);
    }
    for (unsigned row = 0; row < rows; ++row) {
        for (unsigned short column = 0; column < columns; ++column) {
            FreeXL_CellValue cell;
            if (freexl_get_cell_value(workbook, row, column, &cell) != FREEXL_OK) {
                return fail(ErrorCode::Workbook);
            }
            RD_CHECK(table.cell(column, textOf(cell)));
        }
        RD_CHECK(table.endRow());
    }
    return {};
}

/// Excel 2003's XML, which many systems export under the name .xls.
class XmlSheets : public XmlHandler {
public:
    explicit XmlSheets(const Document& file) : m_name(file.name), m_allowance(file.bytes->size()) {}

    Result<> open(const XmlElement& element) override {
        const std::string_view name = element.name();
        if (name == "Worksheet") {
            m_table.emplace(m_allowance);
            m_sheet = element.attribute("Name");
        } else if (name == "Row" && m_table) {
            for (const std::size_t number = numberIn(element, "Index"); m_table->rows() + 1 < number;) {
                RD_CHECK(m_table->endRow());
            }
            m_next = 0;
        } else if (name == "Cell") {
            m_column = std::max(m_next + 1, numberIn(element, "Index")) - 1;
            m_next = m_column + 1 + numberIn(element, "MergeAcross");
            m_text.clear();
        } else if (name == "Data") {
            m_isNumber = element.attribute("Type") == "Number";
            m_inData = !element.attribute("Type").empty();
        }
        return {};
    }

    Result<> close(std::string_view name, std::string_view text) override {
        m_text += m_inData ? text : "";
        m_inData = m_inData && name != "Data";
        if (name == "Cell" && m_table) {
            double number = 0;
            const char* end = m_text.data() + m_text.size();
            const bool isNumber =
                m_isNumber && !m_text.empty() && std::from_chars(m_text.data(), end, number).ptr == end;
            // Excel puts a time without a date on this day.
            constexpr std::string_view noDay = "1899-12-31T";
            return m_table->cell(m_column, isNumber ? numberText(number)
                                                    : m_text.substr(m_text.starts_with(noDay) ? noDay.size() : 0));
        }
        if (name == "Row" && m_table) {
            return m_table->endRow();
        }
        if (name == "Worksheet" && m_table && m_table->hasCells()) {
            RD_TRY(m_sheets.emplace_back(), m_table->finish(m_name + '/' + m_sheet, Document::Kind::Sheet));
            m_table.reset();
        }
        return {};
    }

    Documents take() { return std::move(m_sheets); }

private:
    static std::size_t numberIn(const XmlElement& element, std::string_view attribute) {
        return QByteArrayView(element.attribute(attribute).substr(0, 7)).toUInt();
    }

    std::string m_name;
    Allowance m_allowance;
    Documents m_sheets;
    std::optional<TableWriter> m_table;
    std::string m_sheet;
    std::string m_text;
    std::size_t m_column = 0;
    std::size_t m_next = 0;
    bool m_isNumber = false;
    bool m_inData = false;
};

} // namespace

Result<Documents> fromXls(const Document& file) {
    // FreeXL reads only from a path.
    QTemporaryFile copy;
    copy.open();
    RD_CHECK(forEachPiece(pullFrom(*file.bytes), [&](std::string_view piece) -> Result<> {
        const bool written = copy.write(QByteArrayView(piece).toByteArray()) == std::ssize(piece) && copy.flush();
        return written ? Result<>() : fail(ErrorCode::FileUnreadable, {copy.errorString().toStdString()});
    }));
    const void* workbook = nullptr;
    const int opened = freexl_open(QFile::encodeName(copy.fileName()).constData(), &workbook);
    const std::unique_ptr<const void, int (*)(const void*)> guard(workbook, freexl_close);
    unsigned count = 0;
    unsigned secrecy = 0;
    if (opened != FREEXL_OK || freexl_get_info(workbook, FREEXL_BIFF_SHEET_COUNT, &count) != FREEXL_OK ||
        freexl_get_info(workbook, FREEXL_BIFF_PASSWORD, &secrecy) != FREEXL_OK || secrecy == FREEXL_BIFF_OBFUSCATED) {
        return fail(ErrorCode::Workbook);
    }
    Allowance allowance(file.bytes->size());
    Documents sheets;
    for (unsigned index = 0; index < count; ++index) {
        const char* name = nullptr;
        const auto number = static_cast<unsigned short>(index);
        if (freexl_get_worksheet_name(workbook, number, &name) != FREEXL_OK || name == nullptr ||
            freexl_select_active_worksheet(workbook, number) != FREEXL_OK) {
            return fail(ErrorCode::Workbook);
        }
        TableWriter table(allowance);
        RD_CHECK(copySheet(workbook, table));
        if (table.hasCells()) {
            RD_TRY(sheets.emplace_back(), table.finish(file.name + '/' + name, Document::Kind::Sheet));
        }
    }
    return sheets;
}

Result<Documents> fromXmlSpreadsheet(const Document& text) {
    XmlSheets sheets(text);
    return readXml(pullFrom(*text.bytes), sheets).transform([&] { return sheets.take(); });
}

} // namespace recondesk::formats
