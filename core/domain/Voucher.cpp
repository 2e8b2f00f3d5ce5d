#include "domain/Voucher.h"

namespace recondesk {
namespace {

std::string lineText(const JournalEntry& entry, const VoucherLine& line) {
    std::string text(codeOf(entry.colour));
    for (const auto& [side, minor] : {std::pair(" debit ", line.debitMinor), std::pair(" credit ", line.creditMinor)}) {
        text += minor == 0 ? "" : side + Money{minor, entry.currency}.text();
    }
    return text + ' ' + std::string(entry.currency.code()) + ' ' + line.account + ' ' + line.accountName + " | " +
           entry.summary;
}

} // namespace

JournalEntry opposite(JournalEntry entry) {
    entry.colour = entry.colour == Colour::Red ? Colour::Blue : Colour::Red;
    for (VoucherLine& line : entry.lines) {
        line.debitMinor = -line.debitMinor;
        line.creditMinor = -line.creditMinor;
    }
    return entry;
}

const JournalEntry* entryOfLine(const Entries& entries, std::int64_t line) {
    for (const JournalEntry& entry : entries) {
        line -= std::ssize(entry.lines);
        if (line <= 0) {
            return &entry;
        }
    }
    return nullptr;
}

Result<std::vector<AccountEffect>> netEffect(const Entries& entries) {
    std::map<std::string, std::pair<std::string, MoneySums>> accounts;
    for (const JournalEntry& entry : entries) {
        for (const VoucherLine& line : entry.lines) {
            auto& [name, sums] = accounts[line.account];
            name = line.accountName;
            sums.add(entry.currency, WideSum{line.debitMinor} - line.creditMinor);
        }
    }
    std::vector<AccountEffect> effects;
    for (const auto& [code, account] : accounts) {
        RD_TRY(const std::vector<Money> totals, account.second.totals());
        for (const Money net : totals) {
            if (net.minor != 0) {
                effects.push_back({code, account.first, net});
            }
        }
    }
    return effects;
}

Result<std::vector<Money>> columnTotals(const Entries& entries) {
    MoneySums debits;
    for (const JournalEntry& entry : entries) {
        for (const VoucherLine& line : entry.lines) {
            debits.add({line.debitMinor, entry.currency});
        }
    }
    return debits.totals();
}

Result<> checkBalanced(const Entries& entries) {
    for (const JournalEntry& entry : entries) {
        WideSum balance = 0;
        bool wellFormed = true;
        for (const VoucherLine& line : entry.lines) {
            balance += WideSum{line.debitMinor} - line.creditMinor;
            wellFormed = wellFormed && (line.debitMinor == 0) != (line.creditMinor == 0) &&
                         (line.debitMinor < 0 || line.creditMinor < 0) == (entry.colour == Colour::Red);
        }
        if (balance != 0 || !wellFormed) {
            return fail(ErrorCode::VoucherBroken, {entry.summary});
        }
    }
    return {};
}

FieldChanges lineChanges(const Entries& before, const Entries& after) {
    FieldChanges changes;
    for (const auto& [entries, text] :
         {std::pair(&before, &FieldChange::before), std::pair(&after, &FieldChange::after)}) {
        for (std::size_t number = 0; const JournalEntry& entry : *entries) {
            for (const VoucherLine& line : entry.lines) {
                if (++number > changes.size()) {
                    changes.push_back({"line " + std::to_string(number)});
                }
                changes[number - 1].*text = lineText(entry, line);
            }
        }
    }
    return changes;
}

std::string periodOf(Day date) {
    return date.text().substr(0, 7).erase(4, 1);
}

std::string voucherNumber(Day date, std::int64_t sequence) {
    const std::string digits = std::to_string(sequence);
    return std::string(voucherPrefix) + periodOf(date) + '-' +
           std::string(4 - std::min<std::size_t>(4, digits.size()), '0') + digits;
}

} // namespace recondesk
