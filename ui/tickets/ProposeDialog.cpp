#include "tickets/ProposeDialog.h"

#include "text/DiffWords.h"
#include "text/Words.h"
#include "tickets/AccountChoices.h"
#include "tickets/DiffCase.h"
#include "tickets/DraftView.h"
#include "tickets/Preview.h"
#include "tickets/ReasonFields.h"
#include "tickets/TicketWords.h"
#include "widgets/Button.h"
#include "widgets/EvidenceView.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "workflow/Proposing.h"
#include "workspace/Workspace.h"

#include <utility>

namespace recondesk::ui {
namespace {

constexpr int evidenceWidth = 400;
constexpr QSize largestBody{1020, 620};
/// What the dialog needs around its body, and a margin.
constexpr QSize frame{100, 260};

} // namespace

ProposeDialog::ProposeDialog(QWidget* parent, const PageContext& context, std::int64_t diffId)
    : ProposeDialog(parent, context, diffId, vbox({}, 12)) {}

ProposeDialog::ProposeDialog(QWidget* parent, const PageContext& context, std::int64_t diffId, QBoxLayout* fields)
    : FormDialog(parent, tr("Propose a fix"), tr("Submit for approval"), fields), m_context(context), m_target{diffId},
      m_cameBack(new Banner), m_kindChips(hbox({}, 2)),
      m_differenceOnly(new Button(tr("Only the difference"), Button::Chip, Icon::Scale)),
      m_otherAccounts(new Button(tr("Other accounts"), Button::Chip, Icon::Pencil)), m_accountsPlace(vbox({})),
      m_draft(new ScrollPane), m_evidence(new ScrollPane),
      m_reason(new ReasonFields(context.workspace.settings().policy)) {
    m_differenceOnly->named("differenceOnly")->onKey("Alt+D")->hide();
    m_otherAccounts->named("otherAccounts")->onKey("Alt+A")->hide();
    m_evidence->setFixedWidth(evidenceWidth);
    QBoxLayout* fix =
        vbox({hbox({m_kindChips, Stretch{}, m_differenceOnly, m_otherAccounts}, 2), m_accountsPlace, Grow{m_draft}});
    QWidget* body = panel(hbox({fix, divider(Qt::Vertical), vbox({m_cameBack, Grow{m_evidence}})}, 16));
    body->setFixedSize((parent->window()->size() - frame).boundedTo(largestBody));
    m_cameBack->setObjectName("cameBack");
    m_cameBack->setFixedWidth(evidenceWidth);
    fields->addWidget(body);
    fields->addWidget(m_reason);
    m_reason->setFocus();

    m_differenceOnly->onClick(this, [this] {
        editShape([this](FixOptions& options) { options.differenceOnly = m_differenceOnly->isChecked(); });
    });
    connect(m_otherAccounts, &Button::toggled, this, [this](bool shown) {
        if (m_accounts != nullptr) {
            m_accounts->setVisible(shown);
        }
    });
    connect(this, &FormDialog::submitted, this, &ProposeDialog::submit);
    loadDiff();
}

/// It waits behind the person's own earlier actions, so that those do not look like someone else's change.
void ProposeDialog::loadDiff() {
    setBusy(true);
    m_load.start(
        m_context.workspace.actions(),
        [id = m_target.id](workflow::Session& session) { return workflow::diffDetail(session, id); },
        [this](const Result<workflow::DiffDetail>& detail) {
            if (detail) {
                showDiff(*detail);
                redraft();
            } else {
                m_draft->present(errorView(detail.error()));
            }
        });
}

void ProposeDialog::showDiff(const workflow::DiffDetail& detail) {
    const bool first = !std::exchange(m_target.version, detail.diff.version);
    m_trade = Words::trade(detail.diff.subject);
    m_evidence->present(vbox({vbox({new Label(m_trade, Label::Muted, Label::Wrap),
                                    new Label(DiffWords::sentence(detail), Label::Strong, Label::Wrap)},
                                   2),
                              EvidenceView::comparison(detail), EvidenceView::sourceLines(detail.evidence), Stretch{}},
                             12));
    if (const Proposal* earlier = proposalToAmend(detail); first && earlier != nullptr) {
        m_cameBack->say(Words::mark(earlier->status).tone, TicketWords::standing(*earlier));
        m_reason->fill(earlier->rootCause, earlier->proposed.note);
        m_options = earlier->draft.options;
        m_otherAccounts->setChecked(!m_options.accounts.empty());
    }
}

/// Accounts are chosen by line, so they do not outlive a change of the lines.
void ProposeDialog::editShape(const std::function<void(FixOptions&)>& change) {
    change(m_options);
    m_options.accounts.clear();
    m_linesChanged = true;
    redraft();
}

void ProposeDialog::redraft() {
    setBusy(true);
    m_load.start(
        m_context.workspace.actions(),
        [id = m_target.id, options = m_options](workflow::Session& session) {
            return workflow::draftFix(session, id, options);
        },
        [this](const Result<workflow::DraftedFix>& fix) {
            if (fix) {
                showFix(*fix);
            } else if (m_kinds.empty() && m_options != FixOptions{}) {
                // What the earlier proposal chose is no longer on offer.
                editShape([](FixOptions& options) { options = {}; });
            } else {
                m_draft->present(errorView(fix.error()));
            }
        });
}

void ProposeDialog::showFix(const workflow::DraftedFix& fix) {
    // The default may change with what others do, and what is submitted must be what is shown.
    m_options.kind = fix.draft.kind;
    offerKinds(fix);
    m_differenceOnly->setVisible(fix.canNet);
    m_differenceOnly->setChecked(m_options.differenceOnly);
    if (std::exchange(m_linesChanged, false)) {
        offerAccounts(fix.draft.entries);
    }
    QBoxLayout* content = DraftView::of(fix.draft, m_context.workspace.feeds());
    if (fix.approvalsNeeded > 1) {
        content->insertWidget(
            0, notice(Tone::Info, tr("The amount is above the limit, so two supervisors must approve.")));
    }
    content->addStretch(1);
    m_draft->presentInPlace(content);
    setBusy(false);
}

void ProposeDialog::offerKinds(const workflow::DraftedFix& fix) {
    if (m_kinds.empty()) {
        for (const ProposalKind kind : fix.choices) {
            const Mark mark = Words::mark(kind);
            auto* chip = new Button(mark.word, Button::Chip, mark.icon);
            m_kinds.emplace_back(kind, chip);
            chip->named("fix." + qs(codeOf(kind)))->onKey(QString("Alt+%1").arg(m_kinds.size()));
            chip->onClick(this, [this, kind] { editShape([kind](FixOptions& options) { options = {.kind = kind}; }); });
            m_kindChips->addWidget(chip);
        }
    }
    for (const auto& [kind, chip] : m_kinds) {
        chip->setChecked(kind == fix.draft.kind);
    }
}

void ProposeDialog::offerAccounts(const Entries& entries) {
    delete m_accounts;
    m_accounts = new AccountChoices(entries, m_context.workspace.settings());
    m_accountsPlace->addWidget(m_accounts);
    m_accounts->setVisible(m_otherAccounts->isChecked());
    m_otherAccounts->setVisible(m_accounts->any());
    // They were made last, but Tab should reach them from the chip that shows them.
    QWidget* before = m_otherAccounts;
    for (QWidget* choice : m_accounts->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (choice->focusPolicy() != Qt::NoFocus) {
            setTabOrder(std::exchange(before, choice), choice);
        }
    }
    connect(m_accounts, &AccountChoices::chosen, this, [this](int line, const std::string& account) {
        m_options.accounts[line] = account;
        redraft();
    });
}

void ProposeDialog::submit() {
    if (!m_reason->check(*this)) {
        return;
    }
    setBusy(true);
    const Action propose =
        afterClaiming([options = m_options, cause = m_reason->cause(),
                       request = m_reason->request()](workflow::Session& session, workflow::Targets diffs) {
            return workflow::propose(session, diffs, options, cause, request);
        });
    m_context.workspace.act(
        this,
        [propose, target = m_target](workflow::Session& session) {
            return workflow::only(propose(session, {&target, 1}));
        },
        [this](const Result<std::int64_t>& proposalId) {
            if (proposalId) {
                m_context.banner.say(Tone::Success, tr("The fix for %1 now awaits a supervisor.").arg(m_trade));
                accept();
            } else {
                refuse(proposalId.error());
                loadDiff();
            }
        });
}

} // namespace recondesk::ui
