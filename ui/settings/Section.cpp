#include "settings/Section.h"

#include "settings/Fields.h"
#include "widgets/Forms.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "workspace/Workspace.h"

#include <QSpinBox>

namespace recondesk::ui {

Section::Section(const PageContext& context, SettingsDraft& draft, const QString& title, const QString& about)
    : Page(context), m_draft(draft),
      m_parts(vbox({vbox({new Label(title, Label::Title), new Label(about, Label::Muted, Label::Wrap)}, 4)}, 18)) {
    setAccessibleName(title);
    auto* pane = new ScrollPane;
    pane->present(centred(panel(padded(vbox({m_parts, Stretch{}}), 28, 20)), pageColumnWidth + 60));
    setLayout(vbox({pane}));
    connect(&draft, &SettingsDraft::changed, this, &Section::refresh);
}

void Section::refresh() {
    for (const auto& show : m_followers) {
        show(edited());
    }
}

void Section::add(QLayout* part) {
    m_parts->addLayout(part);
}

void Section::follow(std::function<void(const Settings&)> show) {
    m_followers.push_back(std::move(show));
}

bool Section::mayEdit() const {
    return workspace().user().mayActAs(Role::Admin) || workspace().user().mayActAs(Role::Operator);
}

void Section::edit(const std::function<void(Settings&)>& change) {
    const Result<> made = m_draft.edit([&change](Settings& settings) {
        change(settings);
        return Result<>();
    });
    if (!made) {
        context().banner.report(made.error());
        refresh();
    }
}

QWidget* Section::numberEdit(const QString& id, int most, const QString& unit, const QString& none,
                             const std::function<int&(Policy&)>& number) {
    QSpinBox* box = spinBox(id, most);
    box->setSuffix(u' ' + unit);
    box->setSpecialValueText(none);
    box->setEnabled(mayEdit());
    connect(box, &QSpinBox::valueChanged, this,
            [this, number](int value) { edit([&](Settings& settings) { number(settings.policy) = value; }); });
    follow([box, number](const Settings& settings) {
        // Setting the same value would rewrite what is being typed.
        if (Policy policy = settings.policy; box->value() != number(policy)) {
            const QSignalBlocker quiet(box);
            box->setValue(number(policy));
        }
    });
    return box;
}

void Section::editInForm(const QString& title, QLayout* fields, const SettingsDraft::Edit& change) {
    auto* form = new FormDialog(this, title, tr("Done"), fields);
    connect(form, &FormDialog::submitted, this, [this, form, change] {
        if (const Result<> made = m_draft.edit(change)) {
            form->accept();
        } else {
            form->refuse(made.error());
        }
    });
    form->open();
}

Cell Section::unsavedMark(const std::string& path) const {
    return m_draft.touches(path) ? Cell::of({Icon::Pencil, Tone::Warning, tr("Not saved")}) : Cell{};
}

} // namespace recondesk::ui
