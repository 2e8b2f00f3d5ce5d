#include "reports/SignOffBar.h"

#include "reports/ClosingForms.h"
#include "shell/Commands.h"
#include "text/Words.h"
#include "widgets/Button.h"
#include "widgets/Forms.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Notices.h"
#include "workflow/Browse.h"
#include "workspace/Workspace.h"

#include <QComboBox>

#include <ranges>

namespace recondesk::ui {

SignOffBar::SignOffBar(const PageContext& context)
    : m_context(context), m_badge(new Badge({})), m_state(new Label({}, Label::Muted, Label::Elide)),
      m_versions(comboBox("reports.version", tr("Version"))) {
    m_versions->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QBoxLayout* line = hbox({m_badge, Grow{m_state}, m_versions});
    context.commands.add(m_versions, {"reports.chooseVersion", tr("Choose the report's version"), letterKeys('V')},
                         [this] { openChoices(m_versions); });
    connect(m_versions, &QComboBox::activated, this,
            [this] { emit versionChosen(m_versions->currentData().toLongLong()); });
    if (context.workspace.user().mayActAs(Role::Supervisor)) {
        m_reopen =
            new Button(context.commands.add(this, {"reports.reopen", tr("Reopen the period…"), letterKeys('R')},
                                            [this] { ClosingForms::reopen(this, m_context, m_days, m_signOffs); }),
                       tr("Reopen…"), Button::Outlined, Icon::LockOpen);
        m_sign = new Button(context.commands.add(this, {"reports.signOff", tr("Sign off the period…"), letterKeys('S')},
                                                 [this] { planSignOff(); }),
                            tr("Sign off…"), Button::Primary, Icon::Lock);
        line->addWidget(m_reopen);
        line->addWidget(m_sign);
    }
    setLayout(line);
    hide();
}

void SignOffBar::present(DayRange days, std::vector<SignOff> signOffs, std::optional<std::int64_t> version) {
    m_days = days;
    m_signOffs = std::move(signOffs);
    const SignOff* last = nullptr;
    for (const SignOff& each : m_signOffs) {
        last = each.days == days ? &each : last;
    }
    const bool isSigned = last != nullptr && last->stands();
    const Day lock = m_context.workspace.settings().lockedThrough;
    const auto said = [](const AuditRow& act) {
        return dotted({tr("by %1 at %2").arg(qs(act.userName), Words::moment(act.time)), qs(act.why).simplified()});
    };
    if (isSigned) {
        m_badge->setMark({Icon::Lock, Tone::Success, tr("Signed off")});
        m_state->setText(said(last->signing));
    } else if (last != nullptr) {
        m_badge->setMark({Icon::LockOpen, Tone::Warning, tr("Reopened")});
        m_state->setText(said(*last->reopening));
    } else {
        m_badge->setMark(days.to <= lock && !isMonth(days)
                             ? Mark{Icon::Lock, Tone::Neutral, tr("Locked")}
                             : Mark{Icon::CircleDashed, Tone::Neutral, tr("Not signed off")});
        m_state->setText(lock == Day() ? tr("No day is locked yet")
                                       : tr("The books are locked through %1").arg(qs(lock.text())));
    }
    addVersions(version, isSigned ? last : nullptr);
    if (m_sign != nullptr) {
        for (const auto& [button, offered] : {std::pair{m_sign, isMonth(days) ? !isSigned : days.to > lock},
                                              std::pair{m_reopen, isMonth(days) ? isSigned : days.to <= lock}}) {
            m_context.commands.find(button->objectName())->setEnabled(offered);
            button->setVisible(offered);
        }
    }
    show();
}

void SignOffBar::addVersions(std::optional<std::int64_t> version, const SignOff* standing) {
    m_versions->clear();
    for (const SignOff& each : std::views::reverse(m_signOffs)) {
        if (each.days == m_days) {
            m_versions->addItem(each.stands()
                                    ? tr("As signed")
                                    : tr("As signed at %1, since reopened").arg(Words::moment(each.signing.time)),
                                static_cast<qlonglong>(each.id));
        }
    }
    m_versions->addItem(tr("As it stands now"), qlonglong{0});
    m_versions->setCurrentIndex(
        m_versions->findData(static_cast<qlonglong>(version.value_or(standing != nullptr ? standing->id : 0))));
    m_versions->setVisible(m_versions->count() > 1);
}

void SignOffBar::planSignOff() {
    using Planned = std::pair<workflow::SignOffPlan, std::vector<StoredDiff>>;
    const workflow::Signing asked{m_days, true};
    emit signing();
    m_context.banner.clear();
    m_plan.start(
        m_context.workspace.searches(),
        [asked](workflow::Session& session) -> Result<Planned> {
            constexpr std::size_t mostListed = 500;
            RD_TRY(auto plan, workflow::planSignOff(session, asked));
            RD_TRY(auto first,
                   workflow::diffsById(
                       session, std::span(plan.openDiffIds).first(std::min(mostListed, plan.openDiffIds.size()))));
            return Planned{std::move(plan), std::move(first)};
        },
        [this, asked](const Result<Planned>& planned) {
            if (planned) {
                ClosingForms::signOff(this, m_context, asked, planned->first, planned->second);
            } else {
                m_context.banner.report(planned.error());
            }
        });
}

} // namespace recondesk::ui
