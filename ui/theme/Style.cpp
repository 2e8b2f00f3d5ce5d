#include "theme/Style.h"

#include "theme/Paint.h"

#include <QLineEdit>
#include <QPainter>
#include <QStyleOption>

namespace recondesk::ui {
namespace {

constexpr int fieldPadding = 6;

bool has(const QStyleOption& option, QStyle::StateFlag flag) {
    return option.state.testFlag(flag);
}

void paintField(QPainter& painter, const QStyleOption& option) {
    const Tokens& tokens = Tokens::current();
    paintBox(painter, option.rect, has(option, QStyle::State_Enabled) ? tokens.surface : tokens.canvas,
             has(option, QStyle::State_HasFocus) ? tokens.accent : tokens.controlBorder);
}

void paintCheckBox(QPainter& painter, const QStyleOption& option) {
    const Tokens& tokens = Tokens::current();
    const bool on = has(option, QStyle::State_On);
    paintBox(painter, option.rect, on ? tokens.accent : tokens.surface, on ? tokens.accent : tokens.muted, 3);
    if (on) {
        paintIcon(painter, option.rect, Icon::Check, tokens.onAccent, option.rect.height() - 2);
    }
}

void paintProgress(QPainter& painter, const QStyleOptionProgressBar& bar) {
    paintBox(painter, bar.rect, Tokens::current().border, Qt::transparent, 2);
    if (bar.progress > 0 && bar.maximum > 0) {
        const QSize done(bar.rect.width() * bar.progress / bar.maximum, bar.rect.height());
        paintBox(painter, {bar.rect.topLeft(), done}, Tokens::current().accent, Qt::transparent, 2);
    }
}

void paintMenuItem(QPainter& painter, const QStyleOptionMenuItem& item) {
    const Tokens& tokens = Tokens::current();
    const QRect& rect = item.rect;
    if (item.menuItemType == QStyleOptionMenuItem::Separator) {
        painter.fillRect(rect.left(), rect.center().y(), rect.width(), 1, tokens.border);
        return;
    }
    const bool enabled = has(item, QStyle::State_Enabled);
    if (enabled && has(item, QStyle::State_Selected)) {
        paintBox(painter, rect, tokens.selection);
    }
    if (item.checked) {
        paintIcon(painter, {rect.topLeft(), QSize(controlHeight, rect.height())}, Icon::Check, tokens.accent);
    }
    const QRect words = rect.adjusted(controlHeight, 0, -10, 0);
    painter.setPen(enabled ? tokens.text : tokens.muted);
    painter.drawText(words, Qt::AlignVCenter | Qt::TextHideMnemonic, item.text.section(u'\t', 0, 0));
    painter.setPen(tokens.muted);
    painter.drawText(words, Qt::AlignVCenter | Qt::AlignRight, item.text.section(u'\t', 1));
}

} // namespace

Style::Style() : QProxyStyle("Fusion") {}

void Style::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    // A field would take a dropped file as its path in text, and the window would never see it.
    if (qobject_cast<QLineEdit*>(widget) != nullptr) {
        widget->setAcceptDrops(false);
    }
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_ScrollBarExtent:
        return 11;
    case PM_SplitterWidth:
    case PM_MenuPanelWidth:
        return 1;
    case PM_MenuHMargin:
    case PM_MenuVMargin:
    case PM_ToolTipLabelFrameWidth:
        return 4;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
        return iconSide;
    case PM_CheckBoxLabelSpacing:
        return 8;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* answer) const {
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_ItemView_ActivateItemOnSingleClick:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, answer);
    }
}

QIcon Style::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    return icon == SP_LineEditClearButton ? themedIcon(Icon::X) : QProxyStyle::standardIcon(icon, option, widget);
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const {
    const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    switch (type) {
    case CT_MenuItem:
        if (qstyleoption_cast<const QStyleOptionMenuItem*>(option)->menuItemType == QStyleOptionMenuItem::Separator) {
            return {size.width(), 9};
        }
        [[fallthrough]];
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
    case CT_PushButton:
    case CT_HeaderSection:
    case CT_ItemViewItem:
        return {size.width() + 2 * fieldPadding, std::max(option->fontMetrics.height() + 8, controlHeight)};
    default:
        return size;
    }
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    const bool framedField = element == SE_LineEditContents && frame != nullptr && frame->lineWidth > 0;
    return framedField ? rect.adjusted(fieldPadding, 0, -fieldPadding, 0) : rect;
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const {
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    const bool text = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                      (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return text ? rect.adjusted(fieldPadding, 0, 0, 0) : rect;
}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    const Tokens& tokens = Tokens::current();
    switch (element) {
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option); frame && frame->lineWidth > 0) {
            paintField(*painter, *option);
        }
        return;
    case PE_PanelButtonCommand:
        return paintField(*painter, *option);
    case PE_IndicatorCheckBox:
        return paintCheckBox(*painter, *option);
    case PE_PanelMenu:
    case PE_PanelTipLabel:
        painter->fillRect(option->rect, tokens.surface);
        [[fallthrough]];
    case PE_FrameMenu:
    case PE_Frame:
        return paintBox(*painter, option->rect, Qt::transparent, tokens.controlBorder, 0);
    case PE_IndicatorHeaderArrow:
    case PE_PanelScrollAreaCorner:
        return;
    default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
    switch (element) {
    case CE_Splitter:
        return painter->fillRect(option->rect, Tokens::current().border);
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(option->rect, Tokens::current().border);
        return painter->fillRect(option->rect.adjusted(0, 0, 0, -1), Tokens::current().surface);
    case CE_ProgressBar:
        return paintProgress(*painter, *qstyleoption_cast<const QStyleOptionProgressBar*>(option));
    case CE_MenuItem:
        return paintMenuItem(*painter, *qstyleoption_cast<const QStyleOptionMenuItem*>(option));
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const {
    const Tokens& tokens = Tokens::current();
    const auto rectOf = [&](SubControl part) { return subControlRect(control, option, part, widget); };
    switch (control) {
    case CC_ComboBox:
        paintField(*painter, *option);
        return paintIcon(*painter, rectOf(SC_ComboBoxArrow).translated(-3, 0), Icon::ChevronDown, tokens.muted, 14);
    case CC_SpinBox:
        paintField(*painter, *option);
        paintIcon(*painter, rectOf(SC_SpinBoxUp).translated(-2, 2), Icon::ChevronUp, tokens.muted, 12);
        return paintIcon(*painter, rectOf(SC_SpinBoxDown).translated(-2, -2), Icon::ChevronDown, tokens.muted, 12);
    case CC_ScrollBar:
        painter->fillRect(option->rect, tokens.surface);
        return paintBox(*painter, rectOf(SC_ScrollBarSlider).adjusted(2, 2, -2, -2),
                        has(*option, State_MouseOver) ? tokens.muted : tokens.controlBorder, Qt::transparent, 3);
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace recondesk::ui
