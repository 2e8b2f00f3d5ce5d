#include "tickets/DiffList.h"

#include "text/DiffWords.h"
#include "text/Words.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Table.h"

namespace recondesk::ui {

QBoxLayout* diffList(const QString& title, const std::vector<StoredDiff>& diffs, const QObject* owner,
                     const std::function<void(std::int64_t id)>& open) {
    std::vector<Cells> rows;
    rows.reserve(diffs.size());
    for (const StoredDiff& diff : diffs) {
        rows.push_back({Cell::of(Words::mark(diff.reason), Cell::Look::Pill), DiffWords::stake(diff),
                        Cell::of(Words::mark(diff.status))});
    }
    auto* table = new Table(title, {{{}, 130}, {}, {{}, 124}});
    table->setObjectName("otherDiffs");
    table->setRows(rows);
    table->onOpen(owner, [diffs, open](int row) { open(diffs.at(row).id); });
    return vbox({new Label(title, Label::Strong), boxed(table)});
}

} // namespace recondesk::ui
