#include "audit/ChangesView.h"

#include "audit/AuditWords.h"
#include "settings/SettingWords.h"
#include "text/Words.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"

namespace recondesk::ui {
namespace {

QBoxLayout* columns(std::initializer_list<Label*> cells) {
    QBoxLayout* line = padded(hbox({}, 12), 12, 7);
    for (Label* cell : cells) {
        // The shares alone decide the widths, so that every row's columns line up.
        cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        cell->setWordWrap(true);
        line->addWidget(cell, 1);
    }
    return line;
}

Label* wrapped(const QString& text, Label::Look look) {
    return text.isEmpty() ? new Label("—", Label::Muted, Label::Wrap) : new Label(text, look, Label::Wrap);
}

} // namespace

ChangesView::ChangesView(const FieldChanges& changes, const std::vector<Feed>& feeds) {
    setObjectName("changes");
    // A row that only states facts needs no "before". That a setting had no value is worth seeing.
    const bool onlyFacts = std::ranges::all_of(changes, [&feeds](const FieldChange& change) {
        return change.before.empty() && SettingWords::title(qs(change.field), feeds).isEmpty();
    });
    QBoxLayout* rows = vbox({}, 0);
    if (!onlyFacts) {
        rows->addLayout(columns({wrapped(tr("What"), Label::Small), wrapped(tr("Before"), Label::Small),
                                 wrapped(tr("After"), Label::Small)}));
    }
    for (const FieldChange& change : changes) {
        const WordedChange words = AuditWords::word(change, feeds);
        if (rows->count() > 0) {
            rows->addWidget(divider());
        }
        QBoxLayout* line = nullptr;
        if (onlyFacts) {
            line = columns({wrapped(words.field, Label::Muted), wrapped(words.after, Label::Body)});
            line->setStretch(1, 2);
        } else {
            line = columns({wrapped(words.field, Label::Body), wrapped(words.before, Label::Muted),
                            wrapped(words.after, Label::Strong)});
        }
        rows->addLayout(line);
    }
    setLayout(vbox({card(padded(rows, 1, 1))}));
}

} // namespace recondesk::ui
