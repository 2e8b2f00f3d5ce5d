#include "admin/AdminPage.h"

#include "settings/SetupForms.h"
#include "shell/Commands.h"
#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "widgets/Table.h"
#include "workflow/Setup.h"
#include "workspace/Workspace.h"

namespace recondesk::ui {

AdminPage::AdminPage(const PageContext& context)
    : Page(context), m_users(new Table(tr("Users"), {{tr("Name"), 300}, {tr("Roles")}})),
      m_feeds(new Table(tr("Feeds"), {{tr("Name"), 300},
                                      {tr("Time zone")},
                                      {tr("Currency"), 90},
                                      {tr("Grace"), 100, Cell::Kind::Number},
                                      {tr("Delay window"), 130, Cell::Kind::Number}})) {
    const auto section = [](Table* table, QAction* add) {
        return vbox({hbox({new Label(table->accessibleName(), Label::Lead), Stretch{},
                           new Button(add, add->text(), Button::Outlined, Icon::Plus)}),
                     boxed(table)});
    };
    QAction* addUser = context.commands.add(this, {"admin.addUser", tr("New user…"), {"Ctrl+Shift+N"}},
                                            [this] { SetupForms::addUser(this, workspace()); });
    QAction* addFeed = context.commands.add(this, {"admin.addFeed", tr("New feed…"), {"Ctrl+N"}},
                                            [this] { SetupForms::addFeed(this, workspace()); });
    QBoxLayout* column = vbox({new Label(tr("Users and feeds"), Label::Title), section(m_users, addUser),
                               section(m_feeds, addFeed), Stretch{}},
                              20);
    auto* pane = new ScrollPane;
    pane->present(centred(panel(padded(column, 24, 20)), pageColumnWidth));
    setLayout(vbox({pane}));
}

void AdminPage::refresh() {
    std::vector<Cells> feeds;
    for (const Feed& feed : workspace().feeds()) {
        const FeedSettings& settings = feed.settings;
        feeds.push_back({{qs(feed.name)},
                         {qs(settings.timeZone)},
                         {qs(settings.currency.code())},
                         Cell::number(tr("%1 s").arg(settings.graceSeconds)),
                         Cell::number(tr("%1 min").arg(settings.delayWindowSeconds / 60))});
    }
    if (feeds.empty()) {
        feeds.push_back({Cell::muted(tr("None yet. The first import adds one."))});
    }
    m_feeds->setRows(feeds);
    m_feeds->fitRows();

    m_load.start(workspace().lookups(), &workflow::listUsers, [this](const Result<std::vector<User>>& users) {
        if (!users) {
            context().banner.report(users.error());
            return;
        }
        std::vector<Cells> rows;
        for (const User& user : *users) {
            rows.push_back({Cell::of({Icon::User, Tone::Neutral, qs(user.name)}), {Words::name(user.roles)}});
        }
        m_users->setRows(rows);
        m_users->fitRows();
    });
}

} // namespace recondesk::ui
