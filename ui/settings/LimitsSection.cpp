#include "settings/LimitsSection.h"

#include "settings/Fields.h"
#include "settings/ListEditor.h"
#include "text/Words.h"
#include "widgets/Forms.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"

#include <QLineEdit>

namespace recondesk::ui {
namespace {

std::string limitPath(Currency currency) {
    return "two_approvers." + std::string(currency.code());
}

/// Read as a stored limit is, so that the window has no second opinion on what an amount looks like.
Result<Money> limitOf(Currency currency, const std::string& text) {
    const Result<Settings> read = unflatten({{limitPath(currency), text}});
    if (!read || read->policy.twoApproversAbove.empty()) {
        return fail(ErrorCode::BadAmount, {text});
    }
    return read->policy.twoApproversAbove.front();
}

} // namespace

LimitsSection::LimitsSection(const PageContext& context, SettingsDraft& draft)
    : Section(context, draft, tr("Limits and locking"),
              tr("One supervisor approves a proposal, or two above a limit. Once any currency has a limit, a currency "
                 "without one always needs two.")) {
    auto* list = new ListEditor(
        context.commands, "limits", tr("Two approvers"),
        {{tr("Currency"), 120}, {tr("Two approvers above"), 200, Cell::Kind::Number}, {}, {{}, markWidth}});
    list->setLead(new Label(tr("Two approvers"), Label::Lead));
    if (mayEdit()) {
        list->onRemove(tr("Remove the limit"), [this](int row) {
            edit([row](Settings& settings) {
                std::vector<Money>& limits = settings.policy.twoApproversAbove;
                limits.erase(limits.begin() + row);
            });
        });
        list->onEdit(tr("Edit the limit…"),
                     [this](int row) { askForLimit(edited().policy.twoApproversAbove.at(row)); });
        list->onAdd(tr("New limit…"), [this] { askForLimit({}); });
    }
    add(vbox({list}));
    QWidget* idle = numberEdit("idleMinutes", 100'000, tr("min"), tr("Never"), &Policy::idleMinutes);
    idle->setFixedWidth(160);
    add(vbox({6, new Label(tr("Locking"), Label::Lead),
              field(tr("Lock the window when idle for"), idle,
                    tr("A locked window shows no data, and opens again with the person's password."))}));
    setFocusProxy(list);
    follow([this, list](const Settings& settings) {
        std::vector<Cells> rows;
        rows.reserve(settings.policy.twoApproversAbove.size());
        for (const Money limit : settings.policy.twoApproversAbove) {
            rows.push_back({{qs(limit.currency.code())},
                            Cell::number(Words::amount(limit)),
                            {},
                            unsavedMark(limitPath(limit.currency))});
        }
        list->setRows(rows, tr("No limit is set, so one supervisor approves any amount."));
    });
}

void LimitsSection::askForLimit(const std::optional<Money>& old) {
    QLineEdit* amount = lineEdit("amount", old ? Words::amount(*old) : QString());
    amount->setAlignment(Qt::AlignRight);
    amount->setPlaceholderText("5,000.00");
    QLineEdit* currency = currencyEdit(old.value_or(Money{}).currency);
    QBoxLayout* fields = hbox({field(tr("Two approvers above"), amount), field(tr("Currency"), currency)});
    editInForm(old ? tr("Edit the limit") : tr("New limit"), fields, [=](Settings& settings) -> Result<> {
        RD_TRY(const Currency unit, typedCurrency(currency));
        RD_TRY(const Money limit, limitOf(unit, typed(amount)));
        std::vector<Money>& limits = settings.policy.twoApproversAbove;
        std::erase_if(limits, [&](Money known) { return known == old || known.currency == unit; });
        limits.push_back(limit);
        return {};
    });
}

} // namespace recondesk::ui
