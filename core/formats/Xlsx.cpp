#include "domain/Calendar.h"
#include "formats/Amounts.h"
#include "formats/Grammars.h"
#include "formats/TableWriter.h"
#include "formats/XmlReader.h"

#include <charconv>
#include <cmath>
#include <map>

namespace recondesk::formats {
namespace {

constexpr std::size_t mostRows = std::size_t{1} << 20;

std::optional<std::size_t> indexIn(std::string_view text) {
    std::size_t index = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), index);
    return fault == std::errc() && end == text.data() + text.size() ? std::optional(index) : std::nullopt;
}

/// Calls back for each element of a small part.
class Tags : public XmlHandler {
public:
    explicit Tags(std::function<void(const XmlElement&)> take) : m_take(std::move(take)) {}
    Result<> open(const XmlElement& element) override {
        m_take(element);
        return {};
    }
    Result<> close(std::string_view, std::string_view) override { return {}; }

private:
    std::function<void(const XmlElement&)> m_take;
};

/// What a number's format says that it is.
struct Style {
    bool date = false;
    bool clock = false;
    std::size_t digits = 0; ///< Of an id that is shown with leading zeros.

    static Style builtIn(std::size_t id) {
        const auto within = [id](std::size_t first, std::size_t last) { return id >= first && id <= last; };
        const bool clock = within(18, 22) || within(32, 35) || within(45, 47) || within(55, 56);
        return {clock || within(14, 17) || within(27, 36) || within(50, 58), clock};
    }

    static Style custom(std::string_view code) {
        std::string bare;
        for (std::size_t at = 0; at < code.size(); ++at) {
            if (code[at] == '"' || code[at] == '[') {
                at = std::min(code.size(), code.find(code[at] == '"' ? '"' : ']', at + 1));
            } else if (code[at] == '\\' || code[at] == '_' || code[at] == '*') {
                ++at;
            } else {
                bare += code[at];
            }
        }
        bare = upperCase(bare);
        const bool clock = bare.contains('H') || bare.contains("SS");
        const bool zeros = bare.find_first_not_of('0') == std::string::npos;
        return {clock || bare.contains("YY") || (bare.contains('D') && bare.contains('M')), clock,
                zeros ? bare.size() : 0};
    }
};

/// Gathers the runs of a string, without its phonetic guide.
class RichText {
public:
    void open(std::string_view name) { m_phonetic = m_phonetic || name == "rPh"; }
    void close(std::string_view name, std::string_view text, std::string& into) {
        m_phonetic = m_phonetic && name != "rPh";
        if (name != "t" || m_phonetic) {
            return;
        }
        // Control characters are written like _x000D_.
        for (std::size_t at = 0; (at = text.find("_x00")) != std::string_view::npos;) {
            const bool control = text.size() > at + 6 && text[at + 4] == '0' && text[at + 6] == '_';
            into.append(text, 0, control ? at : at + 1).append(control ? 1 : 0, ' ');
            text.remove_prefix(at + (control ? 7 : 1));
        }
        into += text;
    }

private:
    bool m_phonetic = false;
};

class SharedStrings : public XmlHandler {
public:
    Result<> open(const XmlElement& element) override {
        m_rich.open(element.name());
        return {};
    }
    Result<> close(std::string_view name, std::string_view text) override {
        m_rich.close(name, text, m_text);
        if (name == "si") {
            m_ends.push_back(m_text.size());
        }
        return {};
    }
    Result<std::string_view> at(std::optional<std::size_t> index) const {
        if (!index || *index >= m_ends.size() - 1) {
            return fail(ErrorCode::Workbook);
        }
        return std::string_view(m_text).substr(m_ends[*index], m_ends[*index + 1] - m_ends[*index]);
    }

private:
    RichText m_rich;
    std::string m_text;
    std::vector<std::size_t> m_ends{0};
};

struct Workbook {
    std::vector<std::pair<std::string, std::string>> sheets; ///< Each visible one's name and part.
    std::vector<Style> styles;
    SharedStrings strings;
    bool from1904 = false;
};

class SheetReader : public XmlHandler {
public:
    SheetReader(const Workbook& workbook, TableWriter& table) : m_workbook(workbook), m_table(table) {}

    Result<> open(const XmlElement& element) override {
        const std::string_view name = element.name();
        if (name == "c") {
            beginCell(element);
        } else if (name == "row") {
            return beginRow(indexIn(element.attribute("r")).value_or(m_table.rows() + 1));
        } else {
            m_formula = m_formula || name == "f";
            m_rich.open(name);
        }
        return {};
    }

    Result<> close(std::string_view name, std::string_view text) override {
        if (name == "v") {
            m_value = text;
        } else if (name == "c") {
            return endCell();
        } else if (name == "row") {
            return m_table.endRow();
        } else {
            m_rich.close(name, text, m_value);
        }
        return {};
    }

private:
    /// Empty rows are written too, so that a line is the row of that number.
    Result<> beginRow(std::size_t number) {
        while (m_table.rows() + 1 < std::min(number, mostRows)) {
            RD_CHECK(m_table.endRow());
        }
        m_column = 0;
        return {};
    }

    void beginCell(const XmlElement& element) {
        std::size_t column = 0;
        for (const char letter : element.attribute("r").substr(0, 3)) {
            column = letter >= 'A' && letter <= 'Z' ? column * 26 + (letter - 'A' + 1) : column;
        }
        m_column = column != 0 ? column : m_column + 1;
        m_type = element.attribute("t");
        const std::size_t style = indexIn(element.attribute("s")).value_or(0);
        m_style = style < m_workbook.styles.size() ? m_workbook.styles[style] : Style();
        m_value.clear();
        m_formula = false;
    }

    Result<> endCell() {
        const std::size_t column = m_column - 1;
        if (m_value.empty()) {
            // A program that writes formulas may leave them for Excel to work out.
            return m_table.cell(column, m_formula && m_type != "str" ? "#N/A" : "");
        }
        if (m_type == "s") {
            RD_TRY(const std::string_view text, m_workbook.strings.at(indexIn(m_value)));
            return m_table.cell(column, text);
        }
        if (m_type == "b") {
            return m_table.cell(column, m_value == "0" ? "FALSE" : "TRUE");
        }
        if (m_type.empty() || m_type == "n") {
            spellNumber();
        }
        return m_table.cell(column, m_value);
    }

    void spellNumber() {
        constexpr std::size_t exactLength = 15;
        Decimal plain;
        double number = 0;
        if (m_style.date || m_value.size() > exactLength || !parsePlainDecimal(m_value, plain)) {
            const auto [end, fault] = std::from_chars(m_value.data(), m_value.data() + m_value.size(), number);
            if (fault == std::errc() && end == m_value.data() + m_value.size()) {
                m_value = m_style.date && number >= 0 && number < 100'000 ? timeText(number) : numberText(number);
            }
        }
        if (m_value.size() < m_style.digits && std::ranges::all_of(m_value, isDigit)) {
            m_value.insert(0, m_style.digits - m_value.size(), '0');
        }
    }

    std::string timeText(double serial) const {
        const std::int64_t seconds = std::llround(serial * secondsPerDay);
        const std::int64_t clock = seconds % secondsPerDay;
        std::string text;
        if (seconds >= secondsPerDay) {
            const int serialOf1970 = m_workbook.from1904 ? 24'107 : 25'569;
            text = Day{static_cast<std::int32_t>(seconds / secondsPerDay) - serialOf1970}.text();
        }
        if (clock != 0 || m_style.clock) {
            for (char before = ' '; const std::int64_t part : {clock / 3600, clock / 60 % 60, clock % 60}) {
                text += {std::exchange(before, ':'), static_cast<char>('0' + part / 10),
                         static_cast<char>('0' + part % 10)};
            }
        }
        return std::string(trimmed(text));
    }

    const Workbook& m_workbook;
    TableWriter& m_table;
    RichText m_rich;
    std::size_t m_column = 0; ///< From 1.
    std::string m_type;
    Style m_style;
    std::string m_value;
    bool m_formula = false;
};

Result<> readPart(const Zip& zip, const std::string& name, XmlHandler&& handler) {
    return zip.pull(name).and_then([&](const Pull& pull) { return readXml(pull, handler); });
}

Result<std::vector<Style>> readStyles(const Zip& zip, const std::string& part) {
    std::map<std::size_t, Style> custom;
    std::vector<Style> styles;
    bool inCells = false;
    RD_CHECK(readPart(zip, part, Tags([&](const XmlElement& tag) {
                          const std::size_t id = indexIn(tag.attribute("numFmtId")).value_or(0);
                          if (tag.name() == "numFmt") {
                              custom.try_emplace(id, Style::custom(tag.attribute("formatCode")));
                          } else if (tag.name().ends_with("Xfs")) {
                              inCells = tag.name() == "cellXfs";
                          } else if (tag.name() == "xf" && inCells) {
                              styles.push_back(custom.contains(id) ? custom[id] : Style::builtIn(id));
                          }
                      })));
    return styles;
}

Result<> readWorkbook(const Zip& zip, Workbook& workbook) {
    std::map<std::string, std::string, std::less<>> parts; // By id for sheets, and by type for the others.
    RD_CHECK(readPart(
        zip, "xl/_rels/workbook.xml.rels", Tags([&](const XmlElement& tag) {
            const std::string_view type = tag.attribute("Type");
            const std::string target(tag.attribute("Target"));
            parts[std::string(type.ends_with("/worksheet") ? tag.attribute("Id") : type.substr(type.rfind('/') + 1))] =
                target.starts_with('/') ? target.substr(1) : "xl/" + target;
        })));
    RD_CHECK(readPart(zip, "xl/workbook.xml", Tags([&](const XmlElement& tag) {
                          const auto part = parts.find(tag.attribute("id"));
                          if (tag.name() == "sheet" && part != parts.end() &&
                              !tag.attribute("state").ends_with("idden")) {
                              workbook.sheets.emplace_back(tag.attribute("name"), parts.extract(part).mapped());
                          }
                          workbook.from1904 |= tag.attribute("date1904") == "1" || tag.attribute("date1904") == "true";
                      })));
    if (zip.has(parts["styles"])) {
        RD_TRY(workbook.styles, readStyles(zip, parts["styles"]));
    }
    if (zip.has(parts["sharedStrings"])) {
        RD_TRY(const Pull pull, zip.pull(parts["sharedStrings"]));
        RD_CHECK(readXml(pull, workbook.strings));
    }
    return {};
}

} // namespace

Result<Documents> fromXlsx(const Zip& zip, const Document& file) {
    Workbook workbook;
    RD_CHECK(readWorkbook(zip, workbook));
    Allowance allowance(file.bytes->size());
    Documents sheets;
    std::map<std::string, bool> read;
    for (const auto& [name, part] : workbook.sheets) {
        if (std::exchange(read[part], true)) {
            return fail(ErrorCode::Workbook);
        }
        TableWriter table(allowance);
        RD_CHECK(readPart(zip, part, SheetReader(workbook, table)));
        if (table.hasCells()) {
            RD_TRY(sheets.emplace_back(), table.finish(file.name + '/' + name, Document::Kind::Sheet));
        }
    }
    return sheets;
}

} // namespace recondesk::formats
