#include "settings/StatusSection.h"

#include "settings/Fields.h"
#include "settings/ListEditor.h"
#include "text/Words.h"
#include "widgets/Forms.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "workflow/Setup.h"
#include "workspace/Workspace.h"

#include <QLineEdit>

namespace recondesk::ui {

StatusSection::StatusSection(const PageContext& context, SettingsDraft& draft)
    : Section(context, draft, tr("Status maps"),
              tr("What a status word in a feed's files means. These come before the words that a format already "
                 "knows, and count from the next run.")) {
    auto* list =
        new ListEditor(context.commands, "statuses", title(),
                       {{tr("Feed")}, {tr("Source"), 120}, {tr("Status word")}, {tr("Means"), 130}, {{}, markWidth}});
    if (mayEdit()) {
        list->onRemove(tr("Remove the status word"), [this](int row) {
            edit([old = m_mappings.at(row)](Settings& settings) { old.eraseFrom(settings); });
        });
        list->onEdit(tr("Edit the status word…"), [this](int row) { askForMapping(m_mappings.at(row)); });
        list->onAdd(tr("New status word…"), [this] {
            if (edited().feeds.empty()) {
                this->context().banner.say(Tone::Info, tr("A status word belongs to a feed. Add a feed first."));
            } else {
                askForMapping({.feedId = workspace().selectedFeed().value_or(edited().feeds.front().id)});
            }
        });
    }
    add(vbox({list}));
    setFocusProxy(list);
    follow([this, list](const Settings& settings) {
        list->setRows(listMappings(settings),
                      tr("None yet. A word that no format knows raises an E2 diff until it is mapped."));
    });
}

std::vector<Cells> StatusSection::listMappings(const Settings& settings) {
    std::vector<Cells> rows;
    m_mappings.clear();
    for (const Feed& feed : settings.feeds) {
        if (!workspace().isSelected(feed.id)) {
            continue;
        }
        for (const Source source : allSources) {
            for (const auto& [word, state] : feed.settings.statuses[source]) {
                m_mappings.push_back({feed.id, source, word, state});
                rows.push_back({{qs(feed.name)},
                                {Words::name(source)},
                                Cell::id(qs(word)),
                                {Words::name(state)},
                                unsavedMark(statusPath(feed.id, source, word))});
            }
        }
    }
    return rows;
}

void StatusSection::askForMapping(const Mapping& old) {
    constexpr std::array meanings{State::Paid, State::Pending, State::Refunded, State::Closed};
    QComboBox* feeds = comboBox("statusFeed");
    listFeeds(feeds, edited().feeds, old.feedId);
    QComboBox* source = withChoices<Source>(comboBox("source"), allSources, &Words::name, old.source);
    QLineEdit* word = lineEdit("word", qs(old.word));
    QComboBox* state = withChoices<State>(comboBox("state"), meanings, &Words::name, old.state);
    QBoxLayout* fields =
        vbox({field(tr("Status word"), word, tr("As the file has it. Upper and lower case are the same.")),
              field(tr("Means"), state), hbox({field(tr("Feed"), feeds), field(tr("Source"), source)})},
             12);
    editInForm(old.word.empty() ? tr("New status word") : tr("Edit the status word"), fields,
               [=](Settings& settings) -> Result<> {
                   RD_TRY(const std::string name, typedName(word));
                   old.eraseFrom(settings);
                   Feed* feed = settings.feed(feeds->currentData().toLongLong());
                   StatusMap& map = feed->settings.statuses[chosen<Source>(source)];
                   if (!map.emplace(workflow::statusKey(name), chosen<State>(state)).second) {
                       return fail(ErrorCode::NameTaken, {name});
                   }
                   return {};
               });
}

} // namespace recondesk::ui
