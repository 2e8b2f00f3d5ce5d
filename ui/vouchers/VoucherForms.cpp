#include "vouchers/VoucherForms.h"

#include "reporting/ErrorText.h"
#include "text/Words.h"
#include "widgets/EntriesView.h"
#include "widgets/FittedPane.h"
#include "widgets/Label.h"
#include "widgets/Notices.h"
#include "widgets/Submit.h"
#include "workflow/Proposing.h"

#include <QComboBox>
#include <QLineEdit>

namespace recondesk::ui {

class VoucherForms::DraftForm : public FormDialog {
public:
    DraftForm(QWidget* parent, const PageContext& context, const QString& title, QBoxLayout* fields)
        : FormDialog(parent, title, VoucherForms::tr("Submit for approval"), fields), m_context(context),
          m_entries(new FittedPane), m_reason(noteEdit("reason")) {
        fields->addWidget(m_entries);
        fields->addLayout(field(VoucherForms::tr("Reason"), m_reason));
        m_reason->setFocus();
    }

    workflow::Request request() const { return freshRequest(m_reason->text()); }

    /// Nothing can be submitted until the draft is on the screen.
    void draft(const std::function<Result<Draft>(workflow::Session&)>& make) {
        setBusy(true);
        m_draft.start(m_context.workspace.lookups(), make, [this](const Result<Draft>& made) {
            m_entries->hold(made ? EntriesView::of(made->entries)
                                 : notice(Tone::Danger, reporting::describe(made.error())));
            setBusy(!made);
            fitHeight();
        });
    }

    template <typename Prepare>
    void openFor(const Prepare& prepare) {
        openForm<std::int64_t>(this, m_context.workspace, prepare, [&banner = m_context.banner](std::int64_t id) {
            banner.say(Tone::Success,
                       VoucherForms::tr("Proposal %1 now awaits a supervisor. Nothing is posted until it is approved.")
                           .arg(id));
        });
    }

private:
    PageContext m_context;
    FittedPane* m_entries;
    QLineEdit* m_reason;
    Job m_draft;
};

void VoucherForms::cancel(QWidget* parent, const PageContext& context, const Proposal& voucher) {
    auto* about = new Label(tr("A posted voucher is never edited. This one would cancel it, and the matter would be "
                               "open again."),
                            Label::Muted, Label::Wrap);
    auto* form =
        new DraftForm(parent, context, tr("Propose to cancel voucher %1").arg(qs(voucher.number)), vbox({about}, 12));
    const std::int64_t id = voucher.id;
    form->draft([id](workflow::Session& session) { return workflow::draftCancellation(session, id); });
    form->openFor([form, id] {
        return [id, request = form->request()](workflow::Session& session) {
            return workflow::proposeCancellation(session, id, request);
        };
    });
}

void VoucherForms::clear(QWidget* parent, const PageContext& context, const std::vector<std::int64_t>& itemIds) {
    QComboBox* accounts = comboBox("clearTo");
    accounts->addItem(tr("As the feed's template says"), QString());
    for (const auto& [code, account] : context.workspace.settings().chart) {
        accounts->addItem(qs(code) + u' ' + qs(account.name), qs(code));
    }
    const QString title = itemIds.size() == 1 ? tr("Clear 1 suspense item")
                                              : tr("Clear %1 suspense items").arg(Words::count(std::ssize(itemIds)));
    const QString hint = tr("By the template, items that come to 0 offset each other, a parked booking is reversed, "
                            "and any other becomes a gain or a loss.");
    auto* form = new DraftForm(parent, context, title, vbox({field(tr("Clear to"), accounts, hint)}, 12));
    const auto chosen = [accounts] { return accounts->currentData().toString().toStdString(); };
    const auto redraft = [=] {
        form->draft([itemIds, account = chosen()](workflow::Session& session) {
            return workflow::draftClearing(session, itemIds, account);
        });
    };
    QObject::connect(accounts, &QComboBox::currentIndexChanged, form, redraft);
    redraft();
    form->openFor([=] {
        return [itemIds, account = chosen(), request = form->request()](workflow::Session& session) {
            return workflow::proposeClearing(session, itemIds, account, request);
        };
    });
}

} // namespace recondesk::ui
