#include "formats/Cells.h"
#include "formats/Grammars.h"
#include "formats/RecordTree.h"
#include "formats/XmlReader.h"

#include <array>

namespace recondesk::formats {
namespace {

class Elements : public XmlHandler {
public:
    explicit Elements(RecordTree& tree) : m_tree(tree) {}

    Result<> open(const XmlElement& element) override {
        // Database tools write <field name="amount">.
        constexpr auto holders = std::to_array<std::string_view>({"field", "column", "col", "property"});
        const std::string_view named = std::ranges::contains(holders, element.name()) ? element.attribute("name") : "";
        Result<> outcome = m_tree.open(named.empty() ? element.name() : named, element.line());
        if (named.empty()) {
            element.forEachAttribute([&](std::string_view name, std::string_view value) {
                outcome = outcome.and_then([&] { return m_tree.open(name, 0); }).and_then([&] {
                    return m_tree.close(value);
                });
            });
        }
        return outcome;
    }

    Result<> close(std::string_view, std::string_view text) override { return m_tree.close(trimmed(text)); }

private:
    RecordTree& m_tree;
};

} // namespace

Result<Document> fromXmlRecords(const Document& text) {
    RecordTree tree(text);
    Elements elements(tree);
    RD_CHECK(readXml(pullFrom(*text.bytes), elements));
    tree.findRecords();
    RD_CHECK(readXml(pullFrom(*text.bytes), elements));
    return tree.finish();
}

} // namespace recondesk::formats
