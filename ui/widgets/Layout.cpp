#include "widgets/Layout.h"

#include "theme/Paint.h"

#include <QPainter>
#include <QScrollBar>
#include <QSettings>
#include <QSplitter>

namespace recondesk::ui {
namespace {

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<LayoutItem> items, int spacing) {
    auto* layout = padded(new QBoxLayout(direction), 0, 0);
    layout->setSpacing(spacing);
    for (const LayoutItem& item : items) {
        if (const auto* widget = std::get_if<QWidget*>(&item)) {
            layout->addWidget(*widget);
        } else if (const auto* inner = std::get_if<QLayout*>(&item)) {
            layout->addLayout(*inner);
        } else if (const auto* gap = std::get_if<int>(&item)) {
            layout->addSpacing(*gap);
        } else if (const auto* grow = std::get_if<Grow>(&item)) {
            layout->addWidget(grow->widget, 1);
        } else {
            layout->addStretch(1);
        }
    }
    return layout;
}

class Card : public QWidget {
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        paintBox(painter, rect(), Tokens::current().surface, Tokens::current().border, cornerRadius + 2);
    }
};

QWidget* filled(QWidget* widget, QPalette::ColorRole role) {
    widget->setBackgroundRole(role);
    widget->setAutoFillBackground(true);
    return widget;
}

} // namespace

QBoxLayout* hbox(std::initializer_list<LayoutItem> items, int spacing) {
    return box(QBoxLayout::LeftToRight, items, spacing);
}

QBoxLayout* vbox(std::initializer_list<LayoutItem> items, int spacing) {
    return box(QBoxLayout::TopToBottom, items, spacing);
}

QBoxLayout* padded(QBoxLayout* layout, int horizontal, int vertical) {
    layout->setContentsMargins(horizontal, vertical, horizontal, vertical);
    return layout;
}

QWidget* panel(QLayout* layout) {
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QWidget* canvas(QLayout* layout) {
    return filled(panel(layout), QPalette::AlternateBase);
}

QWidget* card(QLayout* layout) {
    auto* widget = new Card;
    widget->setLayout(layout);
    return widget;
}

QWidget* divider(Qt::Orientation orientation) {
    QWidget* line = filled(new QWidget, QPalette::Mid);
    if (orientation == Qt::Horizontal) {
        line->setFixedHeight(1);
    } else {
        line->setFixedWidth(1);
    }
    return line;
}

QBoxLayout* centred(QWidget* widget, int width) {
    widget->setMaximumWidth(width);
    QBoxLayout* layout = hbox({Stretch{}, widget, Stretch{}}, 0);
    layout->setStretch(1, width);
    return layout;
}

QSplitter* split(QWidget* list, QWidget* detail, int detailWidth, QSettings& settings, const QString& key) {
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(list);
    splitter->addWidget(detail);
    splitter->setStretchFactor(0, 1);
    detail->setMinimumWidth(340);
    splitter->setSizes({1, settings.value(key, detailWidth).toInt()});
    QObject::connect(splitter, &QSplitter::splitterMoved, detail,
                     [detail, &settings, key] { settings.setValue(key, detail->width()); });
    return splitter;
}

ScrollPane::ScrollPane() {
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
}

void ScrollPane::present(QLayout* content) {
    // Not deleted at once: one of its own buttons may be what asked for the new content.
    if (QWidget* old = takeWidget()) {
        old->setParent(this);
        old->deleteLater();
    }
    setWidget(panel(content));
}

void ScrollPane::presentInPlace(QLayout* content) {
    const int place = verticalScrollBar()->value();
    present(content);
    verticalScrollBar()->setValue(place);
}

void ScrollPane::scrollPages(int pages) {
    verticalScrollBar()->setValue(verticalScrollBar()->value() + pages * viewport()->height() * 4 / 5);
}

} // namespace recondesk::ui
