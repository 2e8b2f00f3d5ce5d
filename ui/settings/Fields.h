#pragma once

#include "domain/Feed.h"

#include <QComboBox>

class QCheckBox;
class QLineEdit;
class QSpinBox;

/// Controls that several of the settings' forms have, and their values.
namespace recondesk::ui {

QSpinBox* spinBox(const QString& id, int most, std::int64_t value = 0);
QCheckBox* checkBox(const QString& id, const QString& text, bool checked = false);
/// A zone can be chosen or typed.
QComboBox* zoneBox(const QString& id);
void showZone(QComboBox* box, const std::string& zone);
QLineEdit* currencyEdit(Currency currency);
/// Their ids are the items' data. The first is chosen if none has the id `current`.
void listFeeds(QComboBox* box, const std::vector<Feed>& feeds, std::int64_t current);

/// Without the spaces around it.
std::string typed(const QLineEdit* edit);
/// Fails with BadName if nothing was typed.
Result<std::string> typedName(const QLineEdit* edit);
Result<Currency> typedCurrency(const QLineEdit* edit);

/// Lists `values` under their names, with `current` chosen.
template <typename Enum, typename Values>
QComboBox* withChoices(QComboBox* box, const Values& values, QString (*nameOf)(Enum), Enum current) {
    for (const Enum value : values) {
        box->addItem(nameOf(value), static_cast<int>(value));
    }
    box->setCurrentIndex(std::max(0, box->findData(static_cast<int>(current))));
    return box;
}

template <typename Enum>
Enum chosen(const QComboBox* box) {
    return static_cast<Enum>(box->currentData().toInt());
}

template <typename Enum>
std::vector<Enum> everyValue() {
    std::vector<Enum> values(Codes<Enum>::all.size());
    std::ranges::generate(values, [next = 0]() mutable { return static_cast<Enum>(next++); });
    return values;
}

} // namespace recondesk::ui
