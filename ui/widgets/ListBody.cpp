#include "widgets/ListBody.h"

#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "widgets/Table.h"

#include <QAction>
#include <QShortcut>

namespace recondesk::ui {

ListBody::ListBody(Table* table, const std::function<QWidget*(QWidget* list)>& frame)
    : m_table(table), m_empty(new ScrollPane), m_count(new Label({}, Label::Strong)),
      m_sums(new Label({}, Label::Body, Label::Wrap)) {
    m_sums->setAlignment(Qt::AlignRight);
    QWidget* list = panel(vbox({Grow{table}, divider(), canvas(padded(hbox({m_count, Grow{m_sums}}), 14, 8))}, 0));
    addWidget(frame ? frame(list) : list);
    addWidget(m_empty);
    setFocusProxy(table);
}

void ListBody::showList() {
    const QWidget* focused = window()->focusWidget();
    const bool typing = focused != nullptr && focused->testAttribute(Qt::WA_InputMethodEnabled) && focused->isVisible();
    if (currentIndex() != 0) {
        setCurrentIndex(0);
        if (!typing && isVisible()) {
            m_table->setFocus();
        }
    }
}

void ListBody::showEmpty(QLayout* view) {
    m_empty->present(view);
    setCurrentWidget(m_empty);
}

void ListBody::setCount(const QString& count) {
    m_count->setText(count);
}

void ListBody::setSums(const QString& sums) {
    m_sums->setText(sums);
}

void runOnActivation(Table* table, QAction* command) {
    auto* enter = new QShortcut(table);
    enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
    enter->setContext(Qt::WidgetShortcut);
    QObject::connect(enter, &QShortcut::activated, command, &QAction::trigger);
    QObject::connect(table, &Table::doubleClicked, command, &QAction::trigger);
}

} // namespace recondesk::ui
