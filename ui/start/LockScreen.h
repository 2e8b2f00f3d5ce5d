#pragma once

#include "workspace/Job.h"

#include <QWidget>

class QLineEdit;

namespace recondesk::ui {

class BackOff;
class Banner;
class Commands;
class Workspace;

/// Stands in place of the pages until the person gives their password again.
class LockScreen : public QWidget {
    Q_OBJECT

public:
    /// In the demo, whose password nobody was told, it is filled in.
    LockScreen(Workspace& workspace, const Commands& commands, bool demo);

signals:
    void unlocked();
    void signOutRequested();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void check();

    Workspace& m_workspace;
    bool m_demo;
    QLineEdit* m_password;
    Banner* m_banner;
    BackOff* m_refusal;
    QWidget* m_form = nullptr;
    Job m_check;
};

} // namespace recondesk::ui
