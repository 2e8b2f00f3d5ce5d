#include "formats/Cells.h"
#include "formats/Grammars.h"
#include "formats/Limits.h"
#include "formats/RecordTree.h"

#include <nlohmann/json.hpp>

namespace recondesk::formats {
namespace {

using nlohmann::json;

/// Gives a file to the parser a byte at a time, and counts its lines. It ends early at a value past the limit.
class Stream {
public:
    class Iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = char;

        explicit Iterator(Stream* stream = nullptr) : m_stream(stream) {}
        char operator*() const { return m_stream->m_rest.front(); }
        Iterator& operator++() {
            m_stream->m_line += **this == '\n' ? 1 : 0;
            m_stream->m_rest.remove_prefix(1);
            return *this;
        }
        bool operator==(const Iterator&) const { return m_stream->m_rest.empty() && !m_stream->refill(); }

    private:
        Stream* m_stream;
    };

    explicit Stream(const ByteSource& bytes) : m_pull(pullFrom(bytes)), m_piece(std::size_t{1} << 16, '\0') {}
    std::int64_t line() const { return m_line; }
    void sawValue() { m_sinceValue = 0; }
    const Result<>& outcome() const { return m_outcome; }

private:
    bool refill() {
        const auto got = m_sinceValue > limits::rowBytes
                             ? failAt(m_line, ErrorCode::RowTooLong, {std::to_string(limits::rowBytes >> 10)})
                             : m_pull(m_piece.data(), m_piece.size());
        m_outcome = got.transform([](std::size_t) {});
        m_rest = {m_piece.data(), got.value_or(0)};
        m_sinceValue += m_rest.size();
        return !m_rest.empty();
    }

    Pull m_pull;
    std::string m_piece;
    std::string_view m_rest;
    std::int64_t m_line = 1;
    std::size_t m_sinceValue = 0;
    Result<> m_outcome;
};

/// An array's items are values without a name.
class Values : public json::json_sax_t {
public:
    Values(RecordTree& tree, std::function<std::int64_t()> lineNow) : m_tree(tree), m_lineNow(std::move(lineNow)) {}

    template <typename Iterator>
    Result<> read(Iterator first, Iterator last) {
        m_depth = 0;
        m_key.clear();
        return json::sax_parse(first, last, this) ? Result<>() : Failure(std::move(m_error));
    }

    bool null() override { return value(""); }
    bool boolean(bool truth) override { return value(truth ? "true" : "false"); }
    bool number_integer(std::int64_t number) override { return value(std::to_string(number)); }
    bool number_unsigned(std::uint64_t number) override { return value(std::to_string(number)); }
    /// Digits are kept as written, but for an exponent, or the tail that binary arithmetic leaves.
    bool number_float(double number, const std::string& text) override {
        const bool exact = text.find_first_of("eE") == std::string::npos &&
                           text.size() - std::min(text.size(), text.find_first_of(".,")) <= 10;
        std::string written = exact ? text : numberText(number);
        std::ranges::replace(written, ',', '.'); // The parser writes the locale's mark.
        return value(written);
    }
    bool string(std::string& text) override { return value(text); }
    bool binary(json::binary_t&) override { return false; }
    bool key(std::string& name) override {
        m_key = name;
        return true;
    }
    bool start_object(std::size_t) override { return open(); }
    bool start_array(std::size_t) override { return open(); }
    bool end_object() override { return close(""); }
    bool end_array() override { return close(""); }
    bool parse_error(std::size_t, const std::string& token, const json::exception&) override {
        return check(fail(ErrorCode::BadJson, {token.substr(token.size() - std::min<std::size_t>(token.size(), 40))}));
    }

private:
    bool value(std::string_view text) { return open() && close(text); }
    bool open() {
        const bool opened =
            check(++m_depth >= limits::nesting ? fail(ErrorCode::BadJson, {"[[[…"}) : m_tree.open(m_key, m_lineNow()));
        m_key.clear();
        return opened;
    }
    bool close(std::string_view text) {
        --m_depth;
        return check(m_tree.close(text));
    }
    bool check(Result<>&& outcome) {
        if (!outcome) {
            m_error = std::move(outcome.error());
            m_error.line = m_lineNow();
        }
        return outcome.has_value();
    }

    RecordTree& m_tree;
    std::function<std::int64_t()> m_lineNow;
    std::string m_key;
    std::size_t m_depth = 0;
    Error m_error;
};

std::string_view bare(std::string_view line) {
    return trimmed(line.substr(line.starts_with("\uFEFF") ? 3 : 0));
}

/// Whether the first line is a whole object, and another follows.
Result<bool> hasLines(const ByteSource& bytes) {
    RD_TRY(const std::string head, firstBytes(bytes, limits::rowBytes));
    const std::string_view text = bare(head);
    const std::size_t end = text.find_first_of("\r\n");
    return end != std::string_view::npos && text.starts_with('{') && json::accept(text.substr(0, end));
}

Result<> readLines(const Document& text, RecordTree& tree) {
    tree.takeOutermost();
    std::int64_t current = 0;
    Values values(tree, [&current] { return current; });
    std::vector<Error> faults;
    const Result<> read = forEachLine(*text.bytes, [&](std::string_view line, std::int64_t number) -> Result<> {
        current = number;
        line = bare(line);
        if (line.empty() || line == "\x1A") {
            return {};
        }
        if (auto parsed = line.starts_with('{') ? values.read(line.begin(), line.end())
                                                : failAt(number, ErrorCode::BadJson, {std::string(line.substr(0, 40))});
            !parsed) {
            tree.abandon();
            faults.push_back(std::move(parsed.error()));
        }
        return faults.size() < limits::reportedFaults ? Result<>() : fail(ErrorCode::Cancelled);
    });
    return faults.empty() ? read : failWithAll(std::move(faults), text.name);
}

Result<> readWhole(const Document& text, RecordTree& tree) {
    Stream stream(*text.bytes);
    Values values(tree, [&stream] {
        stream.sawValue();
        return stream.line();
    });
    const Result<> read = values.read(Stream::Iterator(&stream), Stream::Iterator());
    return stream.outcome() ? read : stream.outcome();
}

} // namespace

Result<Document> fromJson(const Document& text) {
    RecordTree tree(text);
    RD_TRY(const bool byLine, hasLines(*text.bytes));
    if (!byLine) {
        RD_CHECK(readWhole(text, tree));
        tree.findRecords();
    }
    RD_CHECK(byLine ? readLines(text, tree) : readWhole(text, tree));
    return tree.finish();
}

} // namespace recondesk::formats
