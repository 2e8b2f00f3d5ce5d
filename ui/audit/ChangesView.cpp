#include "audit/ChangesView.h"

#include "audit/AuditWords.h"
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
    const bool allNew = std::ranges::all_of(changes, &std::string::empty, &FieldChange::before);
    QBoxLayout* rows = vbox({}, 0);
    if (!allNew) {
        rows->addLayout(columns({wrapped(tr("What"), Label::Small), wrapped(tr("Before"), Label::Small),
                                 wrapped(tr("After"), Label::Small)}));
    }
    for (const FieldChange& change : changes) {
        const WordedChange words = AuditWords::word(change, feeds);
        if (rows->count() > 0) {
            rows->addWidget(divider());
        }
        QBoxLayout* line = nullptr;
        if (allNew) {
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
