#include "settings/FeedsSection.h"

#include "settings/ListEditor.h"
#include "settings/OpeningForm.h"
#include "settings/SettingWords.h"
#include "settings/SetupForms.h"
#include "text/Words.h"
#include "widgets/Layout.h"
#include "workspace/Workspace.h"

namespace recondesk::ui {

FeedsSection::FeedsSection(const PageContext& context, SettingsDraft& draft)
    : Section(
          context, draft, tr("Feeds"),
          tr("A feed is one merchant account at one channel. Its time zone decides which day a trade belongs to.")) {
    auto* list = new ListEditor(context.commands, "feeds", title(),
                                {{tr("Name")},
                                 {tr("Time zone"), 170},
                                 {tr("Currency"), 90},
                                 {tr("Grace"), 90, Cell::Kind::Number},
                                 {tr("Delay window"), 120, Cell::Kind::Number},
                                 {{}, markWidth}});
    if (mayEdit()) {
        list->onEdit(tr("Edit the feed…"), [this](int row) {
            const Feed& feed = edited().feeds.at(row);
            const SetupForms::FeedFields fields =
                SetupForms::feedFields(feed, std::ranges::contains(workspace().runs(), feed.id, &Run::feedId));
            editInForm(tr("Edit the feed"), fields.layout,
                       [read = fields.read, id = feed.id](Settings& settings) { return read(*settings.feed(id)); });
        });
    }
    if (workspace().user().mayActAs(Role::Operator)) {
        list->addRowCommand({"feeds.opening", tr("Enter the opening balances…"), {"Alt+O"}}, tr("Opening balances…"),
                            Icon::Scale,
                            [this](int row) { OpeningForm::open(this, this->context(), edited().feeds.at(row)); });
    }
    if (workspace().user().mayActAs(Role::Admin)) {
        list->onAdd(tr("New feed…"), [this] { SetupForms::addFeed(this, workspace()); });
    }
    add(vbox({list}));
    setFocusProxy(list);
    follow([this, list](const Settings& settings) {
        std::vector<Cells> rows;
        rows.reserve(settings.feeds.size());
        for (const Feed& feed : settings.feeds) {
            rows.push_back({{qs(feed.name)},
                            {qs(feed.settings.timeZone)},
                            {qs(feed.settings.currency.code())},
                            Cell::number(SettingWords::duration(feed.settings.graceSeconds)),
                            Cell::number(SettingWords::duration(feed.settings.delayWindowSeconds)),
                            unsavedMark(feedPath(feed.id))});
        }
        list->setRows(rows, tr("None yet. The first import adds one."));
    });
}

} // namespace recondesk::ui
