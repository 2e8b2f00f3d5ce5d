#include "tickets/AccountChoices.h"

#include "text/Words.h"
#include "widgets/Forms.h"
#include "widgets/Label.h"

#include <QComboBox>
#include <QGridLayout>

namespace recondesk::ui {
namespace {

QComboBox* accountsBox(int number, const QString& name, const Settings& settings) {
    QComboBox* box = comboBox(QString("account%1").arg(number), name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto& account : settings.chart) {
        const auto isItsCash = [&account](const Feed& feed) {
            return feed.posting[AccountRole::Cash] == account.first;
        };
        if (std::ranges::none_of(settings.feeds, isItsCash)) {
            box->addItem(qs(account.first) + u' ' + qs(account.second.name), qs(account.first));
        }
    }
    return box;
}

} // namespace

AccountChoices::AccountChoices(const Entries& entries, const Settings& settings) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(1, 1);
    int number = 0;
    for (const JournalEntry& entry : entries) {
        for (const VoucherLine& line : entry.lines) {
            ++number;
            if (!line.editable) {
                continue;
            }
            const bool red = entry.colour == Colour::Red;
            const bool debit = line.debitMinor != 0;
            const QString side = debit ? (red ? tr("Red debit %1") : tr("Blue debit %1"))
                                       : (red ? tr("Red credit %1") : tr("Blue credit %1"));
            const QString name = side.arg(Words::amount({debit ? line.debitMinor : line.creditMinor, entry.currency}));
            QComboBox* box = accountsBox(number, name, settings);
            box->setCurrentIndex(box->findData(qs(line.account)));
            connect(box, &QComboBox::currentIndexChanged, this,
                    [this, box, number] { emit chosen(number, box->currentData().toString().toStdString()); });
            const int row = grid->count() / 2;
            grid->addWidget(new Label(name, Label::Muted), row, 0);
            grid->addWidget(box, row, 1);
        }
    }
}

bool AccountChoices::any() const {
    return layout()->count() > 0;
}

} // namespace recondesk::ui
