#pragma once

#include "shell/Navigator.h"

#include <QWidget>

class QSettings;

namespace recondesk::ui {

class Banner;
class Commands;
class Workspace;

struct PageContext {
    Workspace& workspace;
    Commands& commands;
    QSettings& settings;
    Banner& banner; ///< Above the page. It is cleared when another page opens.
    Navigator& go;
};

/// One entry of the navigation rail. Shell::addPages lists them.
class Page : public QWidget {
public:
    explicit Page(const PageContext& context) : m_context(context) {}

    /// Called when the page opens, and when the workspace or the selected feed changes while it is open.
    virtual void refresh() = 0;
    /// A change of language builds every page anew. This carries on from the one that it replaces, of the same class.
    virtual void takeOver(const Page& /*previous*/) {}

protected:
    const PageContext& context() const { return m_context; }
    Workspace& workspace() const { return m_context.workspace; }

private:
    PageContext m_context;
};

} // namespace recondesk::ui
