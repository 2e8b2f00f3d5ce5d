#include "tickets/OutcomeReport.h"

#include "reporting/ErrorText.h"
#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "widgets/Table.h"

#include <numeric>

namespace recondesk::ui {

OutcomeReport::OutcomeReport(QWidget* parent, const QString& title, std::vector<QString> labels,
                             workflow::Outcomes outcomes)
    : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    std::vector<std::size_t> order(outcomes.size());
    std::iota(order.begin(), order.end(), 0);
    const auto done = std::ssize(
        std::ranges::stable_partition(order, [&](std::size_t index) { return outcomes[index].error.has_value(); }));
    const auto total = std::ssize(outcomes);

    auto* table = new Table(tr("Outcomes"), {{tr("Item"), 190}, {tr("Outcome")}});
    table->setObjectName("outcomes");
    table->setRows(static_cast<int>(total), [order = std::move(order), labels = std::move(labels),
                                             outcomes = std::move(outcomes)](int row, int column) {
        const workflow::Outcome& outcome = outcomes.at(order.at(row));
        if (column == 0) {
            return Cell::id(labels.at(order.at(row)));
        }
        if (outcome.error) {
            return Cell::of({Icon::CircleX, Tone::Danger, reporting::describe(*outcome.error)});
        }
        return Cell::of(outcome.proposalId == 0 ? Mark{Icon::CircleCheck, Tone::Success, tr("Done")}
                                                : Mark{Icon::Hourglass, Tone::Warning,
                                                       tr("Submitted as proposal %1").arg(outcome.proposalId)});
    });
    QWidget* list = boxed(table);
    table->fitRows(10);

    QWidget* summary =
        done == total
            ? notice(Tone::Success, tr("All %1 went through.").arg(Words::count(total)))
            : notice(
                  Tone::Warning,
                  tr("%1 of %2 went through. The others were refused.").arg(Words::count(done), Words::count(total)));
    Button* close = (new Button(tr("Close"), Button::Primary))->named("close")->onClick(this, [this] { accept(); });
    QBoxLayout* content = vbox({new Label(title, Label::Lead), summary, list, hbox({Stretch{}, close})}, 14);
    content->addStrut(780);
    setLayout(padded(content, 24, 20));
    close->setFocus();
}

} // namespace recondesk::ui
