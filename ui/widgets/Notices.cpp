#include "widgets/Notices.h"

#include "reporting/ErrorText.h"
#include "widgets/Button.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "workspace/Job.h"

#include <QAccessible>
#include <QPainter>
#include <QProgressBar>

namespace recondesk::ui {

Banner::Banner(Closing closing) : m_text(new Label({}, Label::Body, Label::Wrap)) {
    QBoxLayout* line = hbox({Grow{m_text}});
    line->setContentsMargins(36, 8, 8, 8);
    if (closing == Dismissable) {
        Button* dismiss = (new Button({}, Button::Quiet, Icon::X))->onClick(this, [this] { clear(); });
        dismiss->setAccessibleName(tr("Dismiss"));
        dismiss->setFixedSize(20, 20);
        line->addWidget(dismiss, 0, Qt::AlignTop);
    }
    setLayout(line);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::say(Tone tone, const QString& text) {
    const bool news = text != m_text->text() && !text.isEmpty();
    m_tone = tone;
    m_text->setText(text);
    setAccessibleName(text);
    setHidden(text.isEmpty());
    update();
    if (news) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void Banner::report(const Error& error) {
    say(error.code == ErrorCode::Cancelled ? Tone::Neutral : Tone::Danger, reporting::describe(error));
}

void Banner::paintEvent(QPaintEvent*) {
    using enum Icon;
    const Icon icon =
        std::array{Info, Info, CircleCheck, TriangleAlert, CircleAlert, Info}.at(static_cast<std::size_t>(m_tone));
    QPainter painter(this);
    paintBox(painter, contentsRect(), Tokens::current().wash(m_tone));
    paintIcon(painter, {contentsRect().topLeft(), QSize(38, std::min(contentsRect().height(), 36))}, icon,
              Tokens::current().ink(m_tone));
}

QWidget* notice(Tone tone, const QString& text) {
    auto* banner = new Banner;
    // It needs a parent first, or it would be shown as a window of its own.
    QWidget* holder = panel(vbox({banner}));
    banner->say(tone, text);
    return holder;
}

QBoxLayout* emptyView(const Mark& heading, const QString& nextStep, QWidget* button) {
    auto* title = new Label(heading.word, Label::Lead, Label::Wrap);
    auto* text = new Label(nextStep, Label::Muted, Label::Wrap);
    title->setAlignment(Qt::AlignCenter);
    text->setAlignment(Qt::AlignCenter);
    QBoxLayout* content = vbox({centred(new IconTile(heading.icon, heading.tone, 44), 44), 4, title, text, 4}, 6);
    if (button != nullptr) {
        content->addWidget(button, 0, Qt::AlignHCenter);
    }
    return padded(vbox({Stretch{}, content, Stretch{}}), 32, 24);
}

QBoxLayout* noRunsView(QAction* import) {
    const Mark heading{Icon::Inbox, Tone::Accent, Banner::tr("Nothing has been reconciled yet")};
    if (import == nullptr) {
        return emptyView(heading, Banner::tr("Days appear here once an operator has reconciled them."));
    }
    return emptyView(heading, Banner::tr("Drop a ledger export and a channel statement on this window."),
                     new Button(import, Banner::tr("Choose files…"), Button::Primary));
}

QBoxLayout* errorView(const Error& error) {
    return emptyView({Icon::CircleAlert, Tone::Danger, Banner::tr("This cannot be shown")}, reporting::describe(error));
}

JobProgress::JobProgress(Job& job) : m_job(job), m_stage(new Label({}, Label::Muted)), m_bar(new QProgressBar) {
    m_bar->setTextVisible(false);
    m_bar->setFixedHeight(5);
    m_bar->setAccessibleName(tr("Progress"));
    Button* cancel = (new Button(tr("Cancel")))->named("cancel")->onClick(this, [this] { m_job.cancel(); });
    cancel->setShortcut(Qt::Key_Escape);
    setLayout(hbox({m_stage, Grow{m_bar}, cancel}, 12));
    connect(&m_timer, &QTimer::timeout, this, &JobProgress::poll);
    hide();
}

void JobProgress::follow(const QString& title) {
    m_title = title;
    m_timer.start(50);
    poll();
}

void JobProgress::poll() {
    const Progress* progress = m_job.progress();
    setHidden(progress == nullptr);
    if (progress == nullptr) {
        m_timer.stop();
        return;
    }
    const std::array stages{tr("Reading…"), tr("Matching…"), tr("Storing…")};
    const QString doing = m_title.isEmpty() ? stages.at(static_cast<std::size_t>(progress->stage())) : m_title;
    m_stage->setText(progress->cancelled() ? tr("Cancelling…") : doing);
    m_bar->setValue(progress->percent());
}

} // namespace recondesk::ui
