#include "start/DemoGuide.h"

#include "shell/Commands.h"
#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "workflow/Browse.h"
#include "workflow/Demo.h"
#include "workflow/Overview.h"
#include "workspace/Workspace.h"

#include <QPainter>

namespace recondesk::ui {

struct DemoGuide::Standing {
    bool converged = false;
    std::optional<workflow::DiffDetail> last; ///< The only diff that is open.

    static Result<Standing> load(workflow::Session& session) {
        RD_TRY(const workflow::Overview verdicts, workflow::overview(session));
        RD_TRY(const auto open, workflow::diffIds(session, {}));
        Standing standing{verdicts.overall.converged};
        if (open.size() == 1) {
            RD_TRY(standing.last, workflow::diffDetail(session, open.front()));
        }
        return standing;
    }
};

DemoGuide::DemoGuide(const PageContext& context)
    : m_context(context), m_title(new Label({}, Label::Strong)), m_text(new Label({}, Label::Body, Label::Elide)) {
    QAction* next =
        context.commands.add(this, {"guide.next", tr("Take the demo's next step"), {"F6"}}, [this] { m_take(); });
    m_button = new Button(next, next->text(), Button::Primary, Icon::ArrowRight);
    Button* dismiss = (new Button({}, Button::Quiet, Icon::X))->named("guide.dismiss")->onClick(this, [this] {
        m_dismissed = true;
        hide();
    });
    dismiss->setAccessibleName(tr("Dismiss"));
    setLayout(padded(hbox({8, m_title, Grow{m_text}, m_button, dismiss}), 12, 6));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    hide();
    connect(&context.workspace, &Workspace::changed, this, &DemoGuide::refresh);
    refresh();
}

bool DemoGuide::nearlyDone(const Workspace& workspace) {
    std::int64_t open = 0;
    for (const Run& run : workspace.runs()) {
        open += run.current ? run.openDiffs : 0;
    }
    return open <= 1;
}

void DemoGuide::refresh() {
    m_load.start(m_context.workspace.lookups(), &Standing::load, [this](const Result<Standing>& standing) {
        // The pages report a workspace that cannot be read.
        const std::optional<Step> step = standing ? stepAt(*standing) : std::nullopt;
        if (step) {
            present(*step);
        }
        setVisible(step && !m_dismissed);
    });
}

std::optional<DemoGuide::Step> DemoGuide::stepAt(const Standing& standing) const {
    const auto command = [this](const QString& id) { return [this, id] { m_context.commands.find(id)->trigger(); }; };
    if (standing.converged) {
        return Step{tr("The books have converged"), tr("With the last diff fixed, the last three days are clean."),
                    tr("See the chart"), [this, open = command("go.overview")] {
                        m_context.workspace.selectFeed({});
                        open();
                    }};
    }
    if (!standing.last) {
        return std::nullopt;
    }
    const User& user = m_context.workspace.user();
    const std::vector<User> users = workflow::demoUsers();
    const auto switchTo = [&](const QString& title, const QString& text, int number) {
        return Step{title, text, tr("Switch to %1").arg(qs(users.at(number - 1).name)),
                    command(QString("demo.user%1").arg(number))};
    };
    const auto& proposals = standing.last->proposals;
    const auto pending = std::ranges::find(proposals, ProposalStatus::Pending, &Proposal::status);
    if (pending == proposals.end()) {
        const QString title = tr("One fix short of converging");
        if (user.name != users.front().name) {
            return switchTo(title, tr("The operator proposes the fix, and the supervisor approves it."), 1);
        }
        return Step{title, tr("Step 1 of 3: claim the last open diff, and propose its fix."), tr("Open the diff"),
                    [this, id = standing.last->diff.id] { m_context.go.showDiff(id); }};
    }
    if (!user.mayActAs(Role::Supervisor) || !pending->awaits(user.id)) {
        return switchTo(tr("The fix awaits approval"),
                        tr("Step 2 of 3: a supervisor must approve it, and never its proposer."), 2);
    }
    return Step{tr("The fix awaits approval"), tr("Step 3 of 3: approve the voucher, then watch the chart turn."),
                tr("Open the proposal"), [this, id = pending->id] { m_context.go.showProposal(id); }};
}

void DemoGuide::present(const Step& step) {
    m_title->setText(step.title);
    m_text->setText(step.text);
    m_take = step.take;
    m_button->setText(step.verb);
}

void DemoGuide::paintEvent(QPaintEvent*) {
    QPainter(this).fillRect(rect(), Tokens::current().wash(Tone::Accent));
}

} // namespace recondesk::ui
