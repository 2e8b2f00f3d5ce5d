#pragma once

#include "shell/Page.h"

class QStackedWidget;

namespace recondesk::ui {

/// A page that shows one of several sections, each of which is a page too.
class SectionedPage : public Page {
public:
    explicit SectionedPage(const PageContext& context);

    void refresh() override;
    void takeOver(const Page& previous) override;

protected:
    /// Gives the command that opens it, whose key is the section's number.
    QAction* addSection(Page* section, const QString& commandId, const QString& title);
    void openSection(Page* section);
    QStackedWidget* sections() const { return m_sections; }

private:
    Page* sectionAt(int index) const;
    void select(Page* section);

    QStackedWidget* m_sections;
    std::vector<QAction*> m_commands;
};

} // namespace recondesk::ui
