#pragma once

#include "widgets/Forms.h"
#include "workflow/Request.h"
#include "workspace/Workspace.h"

#include <QUuid>

namespace recondesk::ui {

inline workflow::Request freshRequest(const QString& note = {}) {
    return {note.trimmed().toStdString(), QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString()};
}

/// Opens the form. Each time it is submitted, `prepare` makes work for a Job from its fields, until that work succeeds.
template <typename Made, typename Prepare>
void openForm(FormDialog* form, Workspace& workspace, const Prepare& prepare,
              const std::function<void(const Made&)>& done = {}) {
    QObject::connect(form, &FormDialog::submitted, form, [=, &workspace] {
        form->setBusy(true);
        workspace.act(form, prepare(), [=](const Result<Made>& made) {
            if (!made) {
                form->refuse(made.error());
                return;
            }
            form->accept();
            if (done) {
                done(*made);
            }
        });
    });
    form->open();
}

} // namespace recondesk::ui
