#include "settings/Fields.h"

#include "text/Words.h"
#include "widgets/Forms.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QTimeZone>

namespace recondesk::ui {

QSpinBox* spinBox(const QString& id, int most, std::int64_t value) {
    auto* box = new QSpinBox;
    box->setObjectName(id);
    box->setRange(0, most);
    box->setValue(static_cast<int>(value));
    return box;
}

QCheckBox* checkBox(const QString& id, const QString& text, bool checked) {
    auto* box = new QCheckBox(text);
    box->setObjectName(id);
    box->setChecked(checked);
    return box;
}

QComboBox* zoneBox(const QString& id) {
    // Read once: the system keeps them in a file.
    static const QList<QByteArray> zones = QTimeZone::availableTimeZoneIds();
    QComboBox* box = comboBox(id);
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(10);
    for (const QByteArray& zone : zones) {
        if (zone.contains('/') || zone == "UTC") {
            box->addItem(QString::fromLatin1(zone));
        }
    }
    return box;
}

void showZone(QComboBox* box, const std::string& zone) {
    box->setCurrentIndex(box->findText(qs(zone)));
    box->setCurrentText(qs(zone));
}

QLineEdit* currencyEdit(Currency currency) {
    QLineEdit* edit = lineEdit("currency", qs(currency.code()));
    edit->setFixedWidth(110);
    return edit;
}

void listFeeds(QComboBox* box, const std::vector<Feed>& feeds, std::int64_t current) {
    box->clear();
    for (const Feed& feed : feeds) {
        box->addItem(qs(feed.name), static_cast<qlonglong>(feed.id));
    }
    box->setCurrentIndex(std::max(0, box->findData(static_cast<qlonglong>(current))));
}

std::string typed(const QLineEdit* edit) {
    return edit->text().trimmed().toStdString();
}

Result<std::string> typedName(const QLineEdit* edit) {
    if (typed(edit).empty()) {
        return fail(ErrorCode::BadName, {std::to_string(longestName)});
    }
    return typed(edit);
}

Result<Currency> typedCurrency(const QLineEdit* edit) {
    const std::string code = edit->text().trimmed().toUpper().toStdString();
    if (const std::optional<Currency> known = Currency::fromCode(code)) {
        return *known;
    }
    return fail(ErrorCode::BadCurrency, {code});
}

} // namespace recondesk::ui
