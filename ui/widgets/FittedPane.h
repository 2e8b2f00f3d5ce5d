#pragma once

#include "widgets/Layout.h"

namespace recondesk::ui {

/// Holds what a form asks a person to check. It is as tall as that, and scrolls where the form would outgrow a small
/// screen.
class FittedPane : public ScrollPane {
public:
    FittedPane() { setFixedSize(paneWidth, 0); }

    void hold(QWidget* content) {
        present(vbox({content}));
        const QLayout* held = widget()->layout();
        const int tall = held->hasHeightForWidth() ? held->totalHeightForWidth(paneWidth) : held->sizeHint().height();
        setFixedHeight(std::min(tall, mostHeight));
    }

private:
    static constexpr int paneWidth = 620;
    static constexpr int mostHeight = 320;
};

} // namespace recondesk::ui
