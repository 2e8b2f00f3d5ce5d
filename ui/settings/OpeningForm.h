#pragma once

#include "domain/Feed.h"
#include "shell/Page.h"

#include <QCoreApplication>

class QLineEdit;

namespace recondesk::ui {

/// A feed's balances and open items at go-live.
class OpeningForm {
    Q_DECLARE_TR_FUNCTIONS(OpeningForm)

public:
    static void open(QWidget* parent, const PageContext& context, const Feed& feed);

private:
    static QLayout* fileField(const QString& caption, QLineEdit* path);
};

} // namespace recondesk::ui
