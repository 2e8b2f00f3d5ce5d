#include "widgets/SectionedPage.h"

#include "shell/Commands.h"
#include "widgets/Notices.h"

#include <QStackedWidget>

namespace recondesk::ui {

SectionedPage::SectionedPage(const PageContext& context) : Page(context), m_sections(new QStackedWidget) {}

QAction* SectionedPage::addSection(Page* section, const QString& commandId, const QString& title) {
    const QString digit = QString::number((m_sections->addWidget(section) + 1) % 10);
    QAction* command = context().commands.add(this, {commandId, title, {digit, "Alt+" + digit}}, [this, section] {
        context().banner.clear();
        openSection(section);
    });
    command->setCheckable(true);
    m_commands.push_back(command);
    select(sectionAt(0));
    return command;
}

void SectionedPage::openSection(Page* section) {
    select(section);
    section->refresh();
    setFocus();
}

void SectionedPage::refresh() {
    sectionAt(m_sections->currentIndex())->refresh();
}

void SectionedPage::takeOver(const Page& previous) {
    const auto& before = static_cast<const SectionedPage&>(previous);
    for (int index = 0; index < m_sections->count(); ++index) {
        sectionAt(index)->takeOver(*before.sectionAt(index));
    }
    select(sectionAt(before.m_sections->currentIndex()));
}

Page* SectionedPage::sectionAt(int index) const {
    return static_cast<Page*>(m_sections->widget(index));
}

void SectionedPage::select(Page* section) {
    m_sections->setCurrentWidget(section);
    setFocusProxy(section);
    for (int index = 0; QAction* command : m_commands) {
        command->setChecked(index++ == m_sections->currentIndex());
    }
}

} // namespace recondesk::ui
