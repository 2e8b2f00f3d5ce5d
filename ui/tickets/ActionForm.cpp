#include "tickets/ActionForm.h"

#include "tickets/OutcomeReport.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "workspace/Workspace.h"

#include <utility>

namespace recondesk::ui {

ActionForm::ActionForm(Chosen chosen, const QString& title, const QString& verb, QBoxLayout* fields)
    : FormDialog(chosen.parent, title, verb, fields), m_chosen(std::move(chosen)),
      m_heading(new Label("…", Label::Strong, Label::Wrap)), m_sums(new Label({}, Label::Body, Label::Wrap)) {
    m_heading->setObjectName("previewCount");
    m_sums->setObjectName("previewSums");
    fields->insertWidget(0, card(padded(vbox({m_heading, m_sums}, 2), 14, 10)));
    connect(this, &FormDialog::submitted, this, &ActionForm::submit);
}

void ActionForm::ask(Prepare prepare, Tell tell) {
    m_prepare = std::move(prepare);
    m_tell = std::move(tell);
    loadPreview();
    open();
}

/// It waits behind the person's own earlier actions, so that those do not look like someone else's change.
void ActionForm::loadPreview() {
    setBusy(m_chosen.ids.size() > 1);
    m_load.start(
        m_chosen.context.workspace.actions(),
        [load = m_chosen.load, ids = m_chosen.ids](workflow::Session& session) { return load(session, ids); },
        [this](const Result<Preview>& preview) {
            if (!preview) {
                refuse(preview.error());
                setBusy(true);
                return;
            }
            m_preview = *preview;
            m_heading->setText(m_preview.heading);
            m_sums->setText(m_preview.sums);
            m_sums->setHidden(m_preview.sums.isEmpty());
            setBusy(false);
            fitHeight();
            if (std::exchange(m_submitsOnceShown, false)) {
                submit();
            }
        });
}

void ActionForm::submit() {
    // A single item is on the screen already, so a quick Enter is kept and not lost.
    if (m_load.running()) {
        m_submitsOnceShown = true;
        return;
    }
    const Action action = m_prepare();
    if (!action) {
        return;
    }
    setBusy(true);
    m_chosen.context.workspace.act(
        this, [action, targets = m_preview.targets](workflow::Session& session) { return action(session, targets); },
        [this](const Result<workflow::Outcomes>& outcomes) { conclude(outcomes); });
}

void ActionForm::conclude(const Result<workflow::Outcomes>& outcomes) {
    const bool single = m_chosen.ids.size() == 1;
    if (!outcomes || (single && outcomes->front().error)) {
        refuse(outcomes ? *outcomes->front().error : outcomes.error());
        loadPreview();
        return;
    }
    accept();
    m_chosen.context.banner.say(Tone::Success,
                                single && m_tell ? m_tell(m_preview.labels.front(), outcomes->front()) : QString());
    if (!single) {
        (new OutcomeReport(m_chosen.parent, windowTitle(), m_preview.labels, *outcomes))->open();
    }
    if (m_chosen.done) {
        m_chosen.done();
    }
}

} // namespace recondesk::ui
