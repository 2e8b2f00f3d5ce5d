#pragma once

#include "formats/TableWriter.h"

#include <map>

namespace recondesk::formats {

/// Makes a table of the records in XML or JSON, which it is told as nested, named values. A first reading learns the
/// shape, and a second one writes the rows.
class RecordTree {
public:
    explicit RecordTree(const Document& text) : m_name(text.name), m_allowance(text.bytes->size()) {}

    /// Ends the first reading.
    void findRecords();
    /// In place of a first reading: each outermost value is a record.
    void takeOutermost();

    Result<> open(std::string_view name, std::int64_t line);
    Result<> close(std::string_view text);
    /// Forgets a record that turned out to be broken.
    void abandon();
    Result<Document> finish();

private:
    struct Node {
        std::string name;
        Node* parent = nullptr;
        std::map<std::string, Node*, std::less<>> children;
        std::size_t visits = 0;
        std::size_t parentVisit = 0; ///< The one in which it was last seen.
        std::optional<std::size_t> column;
        bool repeats = false;
        bool isRecord = false;

        /// The names of its values that occur once.
        void listFields(std::vector<std::string>& names) const;
        bool isWithin(const Node* other) const {
            return parent != nullptr && (parent == other || parent->isWithin(other));
        }
    };

    void clearRow();
    Result<> take(Node& node, std::string_view text);

    std::string m_name;
    Allowance m_allowance;
    TableWriter m_table{m_allowance};
    std::deque<Node> m_nodes{1};
    Node* m_current = &m_nodes.front();
    const Node* m_record = nullptr;
    std::int64_t m_line = 0;
    std::size_t m_rowBytes = 0;
    std::vector<std::string> m_columns;
    std::vector<std::string> m_cells;
};

} // namespace recondesk::formats
