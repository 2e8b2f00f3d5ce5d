#include "tickets/DraftView.h"

#include "audit/ChangesView.h"
#include "text/Words.h"
#include "tickets/TicketWords.h"
#include "widgets/EntriesView.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"

namespace recondesk::ui {

QBoxLayout* DraftView::of(const Draft& draft, const std::vector<Feed>& feeds) {
    QStringList sentences{TicketWords::effect(draft.kind)};
    if (draft.diffIds.size() > 1) {
        sentences += tr("It closes %1 diffs at once.").arg(Words::count(std::ssize(draft.diffIds)));
    }
    QStringList accounts;
    for (const auto& [line, code] : draft.options.accounts) {
        accounts += qs(code);
    }
    accounts.removeDuplicates();
    if (!accounts.isEmpty()) {
        sentences += tr("Accounts that the proposer chose: %1.").arg(accounts.join(" / "));
    }
    QBoxLayout* view = vbox({new Label(sentences.join(u' '), Label::Body, Label::Wrap)});
    if (!draft.entries.empty()) {
        view->addWidget(EntriesView::of(draft.entries, EntriesView::WithOriginals));
    } else if (!draft.changes.empty()) {
        view->addWidget(new ChangesView(draft.changes, feeds));
    } else if (!draft.stakes.empty()) {
        view->addWidget(card(padded(
            vbox({new Label(tr("At stake"), Label::Small), new Label(Words::sums(draft.stakes), Label::Title)}, 0), 14,
            10)));
    }
    return view;
}

} // namespace recondesk::ui
