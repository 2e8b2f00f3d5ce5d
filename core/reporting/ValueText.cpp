#include "reporting/ValueText.h"

#include "domain/Settings.h"

#include <QCoreApplication>

#include <algorithm>

namespace recondesk::reporting {
namespace {

class ValueText {
    Q_DECLARE_TR_FUNCTIONS(ValueText)

public:
    static auto sources() { return std::array{tr("Ledger"), tr("Channel"), tr("Orders")}; }
    static auto proofItems() {
        return std::array{tr("Long: only at the channel"),
                          tr("Short: only in the ledger"),
                          tr("Amounts that differ"),
                          tr("Statuses that differ"),
                          tr("In transit"),
                          tr("Counterpart on another day"),
                          tr("Already in another export"),
                          tr("Payouts, fees and other rows"),
                          tr("Entries of posted vouchers"),
                          tr("Left to the feeds that share the ledger")};
    }
    static auto statuses() {
        return std::array{
            tr("New"),        tr("Auto-fixing"), tr("Ticket"),    tr("In progress"), tr("Awaiting approval"),
            tr("Auto-fixed"), tr("Resolved"),    tr("Corrected"), tr("False alarm"), tr("Superseded")};
    }
    static auto reasons() {
        return std::array{tr("Amount"),    tr("Currency"),      tr("Fee"),       tr("Status"),
                          tr("Unmapped"),  tr("Direction"),     tr("Duplicate"), tr("Missing"),
                          tr("Remainder"), tr("Wrong channel"), tr("Cross-day"), tr("Delayed")};
    }
    static std::array<QString, builtInCauses.size()> causes() {
        return {tr("Lost order"), tr("Duplicate"), tr("Program bug"), tr("Channel problem"), tr("Timing"), tr("Other")};
    }
};

template <typename Enum>
QString wordOf(Enum value, const std::array<QString, Codes<Enum>::all.size()>& words) {
    return words.at(static_cast<std::size_t>(value));
}

} // namespace

QString describe(Source source) {
    return wordOf(source, ValueText::sources());
}

QString describe(ProofItem item) {
    return wordOf(item, ValueText::proofItems());
}

QString describe(DiffStatus status) {
    return wordOf(status, ValueText::statuses());
}

QString describe(Reason reason) {
    return QString::fromUtf8(codeOf(typeOf(reason))) + u' ' + wordOf(reason, ValueText::reasons());
}

QString describeCause(std::string_view cause) {
    const auto index = std::ranges::find(builtInCauses, cause) - builtInCauses.begin();
    return index == std::ssize(builtInCauses) ? QString::fromUtf8(cause) : ValueText::causes().at(index);
}

QString describe(Money money) {
    QString text = QString::fromStdString(money.text());
    const qsizetype firstDigit = text.startsWith(u'-') ? 1 : 0;
    const qsizetype point = text.contains(u'.') ? text.indexOf(u'.') : text.size();
    for (qsizetype at = point - 3; at > firstDigit; at -= 3) {
        text.insert(at, u',');
    }
    return text.replace(u'-', u'−');
}

} // namespace recondesk::reporting
