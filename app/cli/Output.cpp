#include "Output.h"

#include <nlohmann/json.hpp>
#include <unicode/uchar.h>
#include <unicode/unistr.h>

#include <cstdio>

namespace recondesk::cli {
namespace {

template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

std::string quoted(std::string_view text) {
    const auto isPlain = [](char byte) { return byte >= ' ' && byte != '"' && byte != '\\'; };
    return std::ranges::all_of(text, isPlain)
               ? '"' + std::string(text) + '"'
               : nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

template <typename Item, typename Written>
std::string joined(const std::vector<Item>& items, Written written, const char* separator = ",") {
    std::string text;
    for (const Item& item : items) {
        text += (text.empty() ? "" : separator) + written(item);
    }
    return text;
}

std::string jsonOf(const Field& field);

std::string objectOf(const std::vector<Field>& fields) {
    return '{' + joined(fields, jsonOf) + '}';
}

std::string jsonOf(const Field& field) {
    const bool money = std::holds_alternative<std::optional<Money>>(field.value);
    return '"' + std::string(field.name) + (money ? "_minor\":" : "\":") +
           std::visit(Overloaded{[](std::monostate) { return std::string("null"); },
                                 [](std::string_view text) { return quoted(text); },
                                 [](std::int64_t number) { return std::to_string(number); },
                                 [](std::optional<Money> sum) { return sum ? std::to_string(sum->minor) : "null"; },
                                 [](bool flag) { return std::string(flag ? "true" : "false"); },
                                 [](const Field::Objects& items) { return '[' + joined(items, objectOf) + ']'; },
                                 [](const Field::List& items) { return '[' + joined(items, quoted) + ']'; }},
                      field.value);
}

/// A file's control characters must not reach the terminal.
std::string printable(std::string_view text) {
    std::string safe(text);
    std::ranges::replace_if(
        safe, [](char byte) { return static_cast<unsigned char>(byte) < 0x20 || byte == 0x7F; }, ' ');
    return safe;
}

std::string cellOf(const Field& field) {
    return std::visit(
        Overloaded{[](std::monostate) { return std::string(); }, [](std::string_view text) { return printable(text); },
                   [](std::int64_t number) { return std::to_string(number); },
                   [](std::optional<Money> sum) { return sum ? sum->text() : ""; },
                   [](bool flag) { return std::string(flag ? "yes" : "no"); },
                   [](const Field::Objects& items) {
                       return joined(items, [](const auto& item) { return joined(item, cellOf, " "); }, "; ");
                   },
                   [](const Field::List& items) { return joined(items, printable); }},
        field.value);
}

/// Chinese characters take two of a terminal's columns.
std::size_t widthOf(const std::string& text) {
    if (std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; })) {
        return text.size();
    }
    const auto characters = icu::UnicodeString::fromUTF8(text);
    std::size_t width = 0;
    for (int32_t at = 0; at < characters.length(); at = characters.moveIndex32(at, 1)) {
        const int32_t kind = u_getIntPropertyValue(characters.char32At(at), UCHAR_EAST_ASIAN_WIDTH);
        width += kind == U_EA_WIDE || kind == U_EA_FULLWIDTH ? 2 : 1;
    }
    return width;
}

void print(const std::string& line) {
    std::fwrite(line.data(), 1, line.size(), stdout);
    std::fputc('\n', stdout);
}

} // namespace

void Output::row(const std::vector<Field>& fields) {
    if (m_json) {
        print(objectOf(fields));
        return;
    }
    if (m_table.empty()) {
        auto& header = m_table.emplace_back();
        for (const Field& field : fields) {
            header.emplace_back(field.name);
            m_alignRight.push_back(std::holds_alternative<std::int64_t>(field.value) ||
                                   std::holds_alternative<std::optional<Money>>(field.value));
        }
    }
    std::ranges::transform(fields, std::back_inserter(m_table.emplace_back()), cellOf);
}

void Output::printTable() {
    std::vector<std::size_t> widths(m_alignRight.size());
    for (const auto& cells : m_table) {
        std::ranges::transform(cells, widths, widths.begin(), [](const std::string& cell, std::size_t width) {
            return std::max(widthOf(cell), width);
        });
    }
    for (const auto& cells : m_table) {
        std::string line;
        for (std::size_t column = 0; column < cells.size(); ++column) {
            const std::size_t padding = widths[column] - widthOf(cells[column]);
            line.append(m_alignRight[column] ? padding : 0, ' ').append(cells[column]);
            line.append(m_alignRight[column] ? 2 : padding + 2, ' ');
        }
        print(line.substr(0, line.find_last_not_of(' ') + 1));
    }
}

bool Output::finish() {
    printTable();
    const bool written = std::fflush(stdout) == 0 && std::ferror(stdout) == 0;
    std::ranges::for_each(m_summary, tell);
    return written;
}

void tell(const std::string& message) {
    std::fprintf(stderr, "%s\n", message.c_str());
}

} // namespace recondesk::cli
