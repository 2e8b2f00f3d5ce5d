#include "settings/OutboxSection.h"

#include "settings/Fields.h"
#include "settings/ListEditor.h"
#include "settings/SettingWords.h"
#include "text/Words.h"
#include "widgets/Forms.h"
#include "widgets/Label.h"
#include "widgets/Layout.h"
#include "workflow/Outbox.h"

#include <QCheckBox>
#include <QLineEdit>

namespace recondesk::ui {
namespace {

/// The cells that the template gives for a made-up voucher's first line.
std::vector<std::string> exampleRow(const Settings& settings) {
    Proposal voucher;
    voucher.date = Day::fromDate(2026, 9, 15).value_or(Day{});
    voucher.number = voucherNumber(voucher.date, 1);
    voucher.proposed.userName = Words::name(Role::Operator).toStdString();
    voucher.approvals = {{.userName = Words::name(Role::Supervisor).toStdString()}};
    Correction& part = voucher.draft.corrections.emplace_back();
    part.feedId = settings.feeds.empty() ? 0 : settings.feeds.front().id;
    part.subject.tradeNo = "T20260914001";
    voucher.draft.entries = {{.colour = Colour::Red,
                              .summary = "冲销 2026-09-14 T20260914001",
                              .lines = {{.account = "101201", .accountName = "其他货币资金", .debitMinor = -10'000}}}};
    return workflow::exportRows(settings, std::array{voucher}).at(0);
}

} // namespace

OutboxSection::OutboxSection(const PageContext& context, SettingsDraft& draft)
    : Section(context, draft, tr("Outbox file"),
              tr("Vouchers go to your ledger as a CSV file with a row for each line. Arrange its columns as the "
                 "ledger's own import template has them, and try one file before you rely on it.")) {
    auto* list = new ListEditor(
        context.commands, "outboxColumns", title(),
        {{"#", 44, Cell::Kind::Number}, {tr("Header"), 170}, {tr("Field"), 210}, {tr("Example")}, {{}, markWidth}});
    list->setLead(panel(fileOptions()));
    if (mayEdit()) {
        addCommands(list);
    }
    add(vbox({list}));
    setFocusProxy(list);
    follow([this, list](const Settings& settings) {
        const std::vector<std::string> example = exampleRow(settings);
        std::vector<Cells> rows;
        for (const ExportColumn& column : settings.outbox.columns) {
            const int number = static_cast<int>(rows.size()) + 1;
            rows.push_back({Cell::number(Words::count(number), Cell::Look::Muted),
                            {qs(column.header)},
                            {SettingWords::name(column.field)},
                            Cell::muted(qs(example.at(rows.size()))),
                            unsavedMark(QString::asprintf("outbox.column.%02d.", number).toStdString())});
        }
        list->setRows(rows, tr("The file needs at least one column."));
    });
}

void OutboxSection::addCommands(ListEditor* list) {
    const auto mover = [this, list](const Command& command, Icon icon, int step) {
        const auto move = [this, list, step](int row) {
            edit([=](Settings& settings) {
                std::swap(settings.outbox.columns.at(row), settings.outbox.columns.at(row + step));
            });
            list->select(row + step);
        };
        list->addRowCommand(command, {}, icon, move, [this, step](int row) {
            return row + step >= 0 && row + step < std::ssize(edited().outbox.columns);
        });
    };
    mover({"outboxColumns.up", tr("Move the column up"), {"Alt+Up"}}, Icon::ArrowUp, -1);
    mover({"outboxColumns.down", tr("Move the column down"), {"Alt+Down"}}, Icon::ArrowDown, 1);
    list->onRemove(tr("Remove the column"), [this](int row) {
        edit([row](Settings& settings) { settings.outbox.columns.erase(settings.outbox.columns.begin() + row); });
    });
    list->onEdit(tr("Edit the column…"), [this](int row) { askForColumn(row); });
    list->onAdd(tr("New column…"), [this] { askForColumn(static_cast<int>(edited().outbox.columns.size())); });
}

QLayout* OutboxSection::fileOptions() {
    QComboBox* encoding = comboBox("encoding", tr("Encoding"));
    encoding->addItems({"UTF-8", "GB18030"});
    encoding->setEnabled(mayEdit());
    QCheckBox* header = checkBox("headerRow", tr("Header row"));
    header->setEnabled(mayEdit());
    connect(encoding, &QComboBox::activated, this,
            [this](int index) { edit([index](Settings& settings) { settings.outbox.gbk = index == 1; }); });
    connect(header, &QCheckBox::clicked, this,
            [this](bool wanted) { edit([wanted](Settings& settings) { settings.outbox.header = wanted; }); });
    follow([encoding, header](const Settings& settings) {
        encoding->setCurrentIndex(settings.outbox.gbk ? 1 : 0);
        header->setChecked(settings.outbox.header);
    });
    return hbox({encoding, header}, 12);
}

void OutboxSection::askForColumn(int row) {
    const bool known = row < std::ssize(edited().outbox.columns);
    const ExportColumn old = known ? edited().outbox.columns.at(row) : ExportColumn{};
    QLineEdit* header = lineEdit("header", qs(old.header));
    QComboBox* content =
        withChoices<ExportField>(comboBox("field"), everyValue<ExportField>(), &SettingWords::name, old.field);
    QLineEdit* text = lineEdit("fixedText", qs(old.text));
    const auto enableText = [=] { text->setEnabled(chosen<ExportField>(content) == ExportField::Text); };
    connect(content, &QComboBox::currentIndexChanged, text, enableText);
    enableText();
    QBoxLayout* fields =
        vbox({field(tr("Header"), header), field(tr("Field"), content),
              field(tr("Fixed text"), text, tr("The same in every row, such as the voucher type. It may be empty."))},
             12);
    editInForm(known ? tr("Edit the column") : tr("New column"), fields, [=](Settings& settings) {
        std::vector<ExportColumn>& columns = settings.outbox.columns;
        ExportColumn& column = row < std::ssize(columns) ? columns.at(row) : columns.emplace_back();
        column = {typed(header), chosen<ExportField>(content), text->isEnabled() ? typed(text) : std::string()};
        return Result<>();
    });
}

} // namespace recondesk::ui
