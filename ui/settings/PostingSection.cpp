#include "settings/PostingSection.h"

#include "settings/Fields.h"
#include "settings/ListEditor.h"
#include "settings/SettingWords.h"
#include "text/Words.h"
#include "widgets/Forms.h"
#include "widgets/Layout.h"
#include "workspace/Workspace.h"

namespace recondesk::ui {

PostingSection::PostingSection(const PageContext& context, SettingsDraft& draft)
    : Section(context, draft, tr("Posting templates"),
              tr("The accounts that a feed's drafted vouchers use. Cash, sales, refunds and fees should be those that "
                 "your ledger books this feed's trades to, since a red entry repeats them.")) {
    auto* list = new ListEditor(context.commands, "posting", title(),
                                {{tr("Used for"), 220}, {tr("Code"), 120}, {tr("Account")}, {{}, markWidth}});
    QComboBox* feeds = comboBox("postingFeed", tr("Feed"));
    feeds->setMinimumWidth(220);
    list->setLead(feeds);
    if (mayEdit()) {
        list->onEdit(tr("Choose another account…"), [this](int row) { askForAccount(static_cast<AccountRole>(row)); });
    }
    add(vbox({list}));
    setFocusProxy(list);
    connect(feeds, &QComboBox::activated, this, [this, feeds] {
        m_feedId = feeds->currentData().toLongLong();
        refresh();
    });
    follow([this, list, feeds](const Settings& settings) {
        listFeeds(feeds, settings.feeds, m_feedId != 0 ? m_feedId : workspace().selectedFeed().value_or(0));
        m_feedId = feeds->currentData().toLongLong();
        const Feed* feed = settings.feed(m_feedId);
        feeds->setVisible(feed != nullptr);
        list->setRows(feed == nullptr ? std::vector<Cells>() : rowsOf(*feed),
                      tr("Each feed gets a template when it is added."));
    });
}

std::vector<Cells> PostingSection::rowsOf(const Feed& feed) const {
    std::vector<Cells> rows;
    for (const AccountRole role : everyValue<AccountRole>()) {
        const auto account = edited().chart.find(feed.posting[role]);
        rows.push_back({{SettingWords::name(role)},
                        Cell::id(qs(feed.posting[role])),
                        account == edited().chart.end()
                            ? Cell::of({Icon::CircleAlert, Tone::Danger, tr("Not in the chart")})
                            : Cell{qs(account->second.name)},
                        unsavedMark(feedPath(feed.id) + "posting." + std::string(codeOf(role)))});
    }
    return rows;
}

void PostingSection::askForAccount(AccountRole role) {
    QComboBox* accounts = comboBox("postTo");
    for (const auto& [code, account] : edited().chart) {
        if (account.suspense || !isSuspense(role)) {
            accounts->addItem(qs(code) + u' ' + qs(account.name), qs(code));
        }
    }
    const Feed& feed = *edited().feed(m_feedId);
    accounts->setCurrentIndex(std::max(0, accounts->findData(qs(feed.posting[role]))));
    const QString hint = isSuspense(role) ? tr("Only suspense accounts are offered.") : QString();
    editInForm(dotted({qs(feed.name), SettingWords::name(role)}), field(tr("Account"), accounts, hint),
               [accounts, role, id = feed.id](Settings& settings) {
                   settings.feed(id)->posting[role] = accounts->currentData().toString().toStdString();
                   return Result<>();
               });
}

} // namespace recondesk::ui
