#include "widgets/EntriesView.h"

#include "reporting/ErrorText.h"
#include "text/Words.h"
#include "widgets/Table.h"

namespace recondesk::ui {
namespace {

/// One table for all the entries, so that their amounts stand under one another.
struct EntryRows {
    std::vector<Cells> rows;
    std::vector<int> headings;

    void addHeading(const Mark& mark, const QString& text) {
        headings.push_back(static_cast<int>(rows.size()));
        rows.push_back({Cell::of(mark, Cell::Look::Pill), Cell::muted(text)});
    }

    void addEntry(const Mark& mark, const QString& about, const JournalEntry& entry) {
        addHeading(mark, dotted({qs(entry.currency.code()), about}));
        const auto amount = [&](std::int64_t minor) {
            return minor == 0 ? Cell{}
                              : Cell::toned(Words::amount({minor, entry.currency}), mark.tone, Cell::Kind::Number);
        };
        for (const VoucherLine& line : entry.lines) {
            rows.push_back({{qs(line.account), Cell::Kind::Id, Cell::Look::Muted},
                            {qs(line.accountName)},
                            amount(line.debitMinor),
                            amount(line.creditMinor)});
        }
    }

    void addEffects(const std::vector<AccountEffect>& effects, bool nameCurrencies) {
        for (const AccountEffect& effect : effects) {
            const Cell size = Cell::number(Words::amount(effect.net).remove(u'−'), Cell::Look::Strong);
            rows.push_back(
                {{qs(effect.account), Cell::Kind::Id, Cell::Look::Muted},
                 {dotted({nameCurrencies ? qs(effect.net.currency.code()) : QString(), qs(effect.accountName)})},
                 effect.net.minor > 0 ? size : Cell{},
                 effect.net.minor < 0 ? size : Cell{}});
        }
    }
};

} // namespace

QWidget* EntriesView::of(const Entries& entries, Originals originals) {
    const Mark red{Icon::Minus, Tone::Danger, tr("Red")};
    const Mark blue{Icon::Plus, Tone::Info, tr("Blue")};
    EntryRows sheet;
    bool severalCurrencies = false;
    for (const JournalEntry& entry : entries) {
        if (originals == WithOriginals && entry.purpose == Purpose::Reversal) {
            sheet.addEntry({Icon::BookOpen, Tone::Neutral, tr("Original")}, tr("The entry that is reversed"),
                           opposite(entry));
        }
        // In Chinese, the summary often names the purpose itself.
        const QString purpose = Words::name(entry.purpose);
        const QString summary = qs(entry.summary);
        sheet.addEntry(entry.colour == Colour::Red ? red : blue,
                       summary.contains(purpose) ? summary : dotted({purpose, summary}), entry);
        severalCurrencies = severalCurrencies || entry.currency != entries.front().currency;
    }
    if (entries.size() > 1) {
        const Mark net{Icon::Scale, Tone::Accent, tr("Net")};
        if (const auto effects = netEffect(entries)) {
            sheet.addHeading(net, effects->empty() ? tr("No account changes") : tr("What changes in each account"));
            sheet.addEffects(*effects, severalCurrencies);
        } else {
            sheet.addHeading(net, reporting::describe(effects.error()));
        }
    }

    // An amount is never cut, so its columns are as wide as the longest.
    const QFontMetrics metrics(textFont(0, QFont::DemiBold));
    int amountWidth = 76;
    for (const Cells& row : sheet.rows) {
        for (const Cell& cell : std::span(row).subspan(2)) {
            amountWidth = std::max(amountWidth, metrics.horizontalAdvance(cell.text) + 20);
        }
    }
    auto* table = new Table(tr("Entries"), {{tr("Account"), 100},
                                            {},
                                            {tr("Debit"), amountWidth, Cell::Kind::Number},
                                            {tr("Credit"), amountWidth, Cell::Kind::Number}});
    table->setObjectName("entries");
    table->tighten();
    table->setRows(sheet.rows);
    for (const int row : sheet.headings) {
        table->setSpan(row, 1, 1, 3);
    }
    return boxed(table);
}

} // namespace recondesk::ui
