#include "formats/RecordTree.h"

#include "formats/CommonNames.h"
#include "formats/Limits.h"

namespace recondesk::formats {
namespace {

/// A trade has a reference, an amount and a time.
constexpr std::size_t fewestFields = 3;

} // namespace

void RecordTree::Node::listFields(std::vector<std::string>& names) const {
    for (const auto& [childName, child] : children) {
        if (!child->repeats) {
            names.push_back(childName);
            child->listFields(names);
        }
    }
}

void RecordTree::findRecords() {
    using Rank = std::tuple<bool, int, std::size_t, std::size_t>;
    std::pair<Rank, Node*> best{};
    for (Node& node : m_nodes) {
        std::vector<std::string> fields;
        node.listFields(fields);
        std::size_t height = limits::nesting;
        for (const Node* above = node.parent; above != nullptr; above = above->parent) {
            --height;
        }
        // Of those that repeat, the outer one: an order, and not its items.
        const Rank rank{node.repeats, keyFieldsAmong(fields), node.repeats ? height : node.children.size(),
                        node.visits};
        if (node.parent != nullptr && fields.size() >= fewestFields && rank > best.first) {
            best = {rank, &node};
        }
    }
    // Refunds may be listed apart from payments, under another name.
    for (Node& node : m_nodes) {
        if (const Node* found = best.second; found != nullptr && !found->isWithin(&node)) {
            const std::size_t shared = std::ranges::count_if(
                node.children, [&](const auto& child) { return found->children.contains(child.first); });
            node.isRecord = &node == found || (shared >= fewestFields && 2 * shared > node.children.size());
        }
    }
}

void RecordTree::takeOutermost() {
    m_current->children[""] = &m_nodes.emplace_back(Node{.parent = m_current, .isRecord = true});
}

Result<> RecordTree::open(std::string_view name, std::int64_t line) {
    auto child = m_current->children.find(name);
    if (child == m_current->children.end()) {
        if (m_nodes.size() > 10 * limits::columns || name.size() > limits::idBytes) {
            return fail(ErrorCode::TooManyColumns, {std::to_string(limits::columns)});
        }
        child = m_current->children.emplace(name, &m_nodes.emplace_back(Node{std::string(name), m_current})).first;
    }
    Node& node = *child->second;
    node.repeats = node.repeats || (node.visits > 0 && node.parentVisit == m_current->visits);
    node.parentVisit = m_current->visits;
    ++node.visits;
    m_current = &node;
    if (node.isRecord && m_record == nullptr) {
        m_record = &node;
        m_line = line;
    }
    return {};
}

Result<> RecordTree::close(std::string_view text) {
    Node& node = *std::exchange(m_current, m_current->parent);
    if (m_record == nullptr) {
        return {};
    }
    if (&node != m_record) {
        return text.empty() && !node.children.empty() ? Result<>() : take(node, text);
    }
    RD_CHECK(m_rowBytes > 0 ? m_table.row(m_line, m_cells) : Result<>());
    clearRow();
    return {};
}

void RecordTree::abandon() {
    m_current = &m_nodes.front();
    clearRow();
}

void RecordTree::clearRow() {
    m_record = nullptr;
    m_rowBytes = 0;
    for (std::string& cell : m_cells) {
        cell.clear();
    }
}

Result<> RecordTree::take(Node& node, std::string_view text) {
    if (!node.column) {
        std::string name;
        for (const Node* part = &node; part != m_record; part = part->parent) {
            name.insert(0, name.empty() || part->name.empty() ? part->name : part->name + '.');
        }
        node.column = std::ranges::find(m_columns, name) - m_columns.begin();
        if (*node.column == m_columns.size()) {
            m_columns.push_back(std::move(name));
            m_cells.emplace_back();
        }
    }
    if (m_columns.size() >= limits::columns) {
        return fail(ErrorCode::TooManyColumns, {std::to_string(limits::columns)});
    }
    std::string& cell = m_cells[*node.column];
    cell.append(cell.empty() || text.empty() ? "" : " | ").append(text);
    m_rowBytes += text.size();
    return m_rowBytes < limits::rowBytes ? Result<>()
                                         : fail(ErrorCode::RowTooLong, {std::to_string(limits::rowBytes >> 10)});
}

Result<Document> RecordTree::finish() {
    return m_table.finish(m_name, m_table.rows() > 1 ? Document::Kind::Records : Document::Kind::LoneRecord, m_columns);
}

} // namespace recondesk::formats
