#include "settings/AccountsSection.h"

#include "settings/Fields.h"
#include "settings/ListEditor.h"
#include "text/Words.h"
#include "widgets/Forms.h"
#include "widgets/Layout.h"

#include <QCheckBox>
#include <QLineEdit>

namespace recondesk::ui {

AccountsSection::AccountsSection(const PageContext& context, SettingsDraft& draft)
    : Section(context, draft, tr("Chart of accounts"),
              tr("Use the codes of your own ledger, so that it takes the outbox's files. Posted vouchers keep the "
                 "names that they were posted with.")) {
    auto* list = new ListEditor(context.commands, "accounts", title(),
                                {{tr("Code"), 150}, {tr("Name")}, {tr("Kind"), 170}, {{}, markWidth}});
    if (mayEdit()) {
        list->onRemove(tr("Remove the account"), [this](int row) {
            edit([code = codeAt(row)](Settings& settings) { settings.chart.erase(code); });
        });
        list->onEdit(tr("Edit the account…"), [this](int row) { askForAccount(codeAt(row)); });
        list->onAdd(tr("New account…"), [this] { askForAccount({}); });
    }
    add(vbox({list}));
    setFocusProxy(list);
    follow([this, list](const Settings& settings) {
        std::vector<Cells> rows;
        for (const auto& [code, account] : settings.chart) {
            rows.push_back({Cell::id(qs(code)),
                            {qs(account.name)},
                            account.suspense ? Cell::of({Icon::Hourglass, Tone::Info, tr("Suspense account")}) : Cell{},
                            unsavedMark("account." + code + '.')});
        }
        list->setRows(rows);
    });
}

std::string AccountsSection::codeAt(int row) const {
    return std::next(edited().chart.begin(), row)->first;
}

void AccountsSection::askForAccount(const std::string& code) {
    const Account old = code.empty() ? Account{} : edited().chart.at(code);
    QLineEdit* number = lineEdit("code", qs(code));
    QLineEdit* name = lineEdit("name", qs(old.name));
    QCheckBox* suspense =
        checkBox("isSuspense", tr("Suspense account: each line on it ages until it is cleared"), old.suspense);
    const QString hint = code.empty()
                             ? QString()
                             : tr("It can be changed until the account is on a voucher. The posting templates follow.");
    QBoxLayout* fields = vbox({field(tr("Code"), number, hint), field(tr("Name"), name), suspense}, 12);
    editInForm(code.empty() ? tr("New account") : tr("Edit the account"), fields, [=](Settings& settings) -> Result<> {
        RD_TRY(const std::string newCode, typedName(number));
        RD_TRY(const std::string newName, typedName(name));
        settings.chart.erase(code);
        if (!settings.chart.emplace(newCode, Account{newName, suspense->isChecked()}).second) {
            return fail(ErrorCode::NameTaken, {newCode});
        }
        for (Feed& feed : settings.feeds) {
            std::ranges::replace(feed.posting.codes, code, newCode);
        }
        return {};
    });
}

} // namespace recondesk::ui
