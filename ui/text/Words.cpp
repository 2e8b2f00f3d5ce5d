#include "text/Words.h"

#include "reporting/ValueText.h"
#include "text/Pick.h"

#include <QDateTime>
#include <QLocale>

namespace recondesk::ui {

QString dotted(QStringList parts) {
    parts.removeAll(QString());
    return parts.join("  ·  ");
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

QString Words::name(Source source) {
    return reporting::describe(source);
}

QString Words::name(State state) {
    return pick(state, {tr("pending"), tr("unmapped"), tr("paid"), tr("refunded"), tr("closed")});
}

QString Words::name(Exposure exposure) {
    return pick(exposure, {QString(), tr("long"), tr("short"), tr("other")});
}

QString Words::name(ProofItem item) {
    return reporting::describe(item);
}

QString Words::name(Role role) {
    return pick(role, {tr("Operator"), tr("Supervisor"), tr("Auditor"), tr("Admin")});
}

QString Words::name(Roles roles) {
    QStringList names;
    for (const Role role : roles.members()) {
        names += name(role);
    }
    return names.join(tr(", "));
}

QString Words::name(Purpose purpose) {
    return pick(purpose, {tr("Reversal"), tr("Rebooking"), tr("Difference"), tr("To suspense"), tr("In transit"),
                          tr("Cancellation"), tr("Clearing")});
}

QString Words::rootCause(std::string_view cause) {
    return reporting::describeCause(cause);
}

QString Words::formatName(std::string_view format) {
    const std::map<std::string_view, QString> names{{"wechat-trade", tr("WeChat Pay trade bill")},
                                                    {"wechat-fundflow", tr("WeChat Pay fund-flow bill")},
                                                    {"alipay-trade", tr("Alipay trade details")},
                                                    {"alipay-account", tr("Alipay account details")},
                                                    {"unionpay-zm", tr("UnionPay trades (ZM)")},
                                                    {"unionpay-zme", tr("UnionPay disputes (ZME)")},
                                                    {"stripe", tr("Stripe itemized report")},
                                                    {"stripe-activity", tr("Stripe activity export")},
                                                    {"adyen", tr("Adyen settlement details")},
                                                    {"paypal", tr("PayPal activity or statement")},
                                                    {"paypal-stl", tr("PayPal settlement report")},
                                                    {"camt053", "camt.053"},
                                                    {"mt940", "MT940"},
                                                    {"plain", tr("Plain table")},
                                                    {"table", tr("Table, by its columns' names")},
                                                    {"totals", tr("Table of totals")},
                                                    {"summary", tr("Summary of a statement")}};
    return names.contains(format) ? names.at(format) : qs(format);
}

Mark Words::mark(DiffType type) {
    Mark shown = pick<Mark>(type, {{Icon::Banknote, Tone::Warning, tr("Amount")},
                                   {Icon::Tag, Tone::Accent, tr("Status")},
                                   {Icon::Unlink, Tone::Danger, tr("One-sided")},
                                   {Icon::CalendarClock, Tone::Info, tr("Cross-day")},
                                   {Icon::Hourglass, Tone::Neutral, tr("Delayed")}});
    shown.word.prepend(qs(codeOf(type)) + u' ');
    return shown;
}

Mark Words::mark(Reason reason) {
    Mark shown = mark(typeOf(reason));
    shown.word = reporting::describe(reason);
    return shown;
}

Mark Words::mark(DiffStatus status) {
    Mark shown = pick<Mark>(status, {{Icon::CircleDot, Tone::Accent},
                                     {Icon::Clock, Tone::Info},
                                     {Icon::Inbox, Tone::Warning},
                                     {Icon::User, Tone::Info},
                                     {Icon::Hourglass, Tone::Warning},
                                     {Icon::CircleCheck, Tone::Success},
                                     {Icon::CircleCheck, Tone::Success},
                                     {Icon::CircleCheck, Tone::Success},
                                     {Icon::CircleSlash, Tone::Neutral},
                                     {Icon::Replace, Tone::Neutral}});
    shown.word = reporting::describe(status);
    return shown;
}

Mark Words::mark(Priority priority) {
    return pick<Mark>(priority, {{Icon::ArrowDown, Tone::Neutral, tr("Low")},
                                 {Icon::Minus, Tone::Neutral, tr("Normal")},
                                 {Icon::ArrowUp, Tone::Warning, tr("High")},
                                 {Icon::ChevronsUp, Tone::Danger, tr("Urgent")}});
}

Mark Words::mark(ProposalKind kind) {
    return pick<Mark>(kind, {{Icon::ReceiptText, Tone::Accent, tr("Correction")},
                             {Icon::Truck, Tone::Accent, tr("Parking")},
                             {Icon::ArrowLeftRight, Tone::Accent, tr("Transfer")},
                             {Icon::Scale, Tone::Accent, tr("Offset")},
                             {Icon::Undo2, Tone::Danger, tr("Cancellation")},
                             {Icon::Eraser, Tone::Accent, tr("Clearing")},
                             {Icon::Repeat, Tone::Info, tr("Order replay")},
                             {Icon::Banknote, Tone::Info, tr("Refund")},
                             {Icon::Send, Tone::Info, tr("Notice")},
                             {Icon::CircleSlash, Tone::Warning, tr("Closure")},
                             {Icon::Settings, Tone::Neutral, tr("Settings")},
                             {Icon::UserCheck, Tone::Neutral, tr("Access")},
                             {Icon::KeyRound, Tone::Neutral, tr("Password")}});
}

Mark Words::mark(ProposalStatus status) {
    return pick<Mark>(status, {{Icon::Hourglass, Tone::Warning, tr("Pending")},
                               {Icon::CircleCheck, Tone::Success, tr("Approved")},
                               {Icon::CircleX, Tone::Danger, tr("Rejected")},
                               {Icon::Undo2, Tone::Neutral, tr("Withdrawn")},
                               {Icon::Ban, Tone::Neutral, tr("Void")}});
}

Mark Words::totalsChecked() {
    return {Icon::CircleCheck, Tone::Success, tr("Totals checked")};
}

QString Words::trade(const Subject& subject) {
    const QString number = subject.tradeNo.empty() ? tr("(no trade number)") : qs(subject.tradeNo);
    return subject.refundNo.empty() ? number : number + " / " + qs(subject.refundNo);
}

QString Words::count(std::int64_t number) {
    return QLocale().toString(static_cast<qlonglong>(number));
}

QString Words::rows(std::int64_t number) {
    return number == 1 ? tr("1 row") : tr("%1 rows").arg(count(number));
}

QString Words::days(Day from, Day to) {
    return from == to ? qs(from.text()) : tr("%1 to %2").arg(qs(from.text()), qs(to.text()));
}

QString Words::amount(Money money) {
    return reporting::describe(money);
}

QString Words::signedAmount(Money money) {
    return money.minor > 0 ? u'+' + amount(money) : amount(money);
}

QString Words::size(Money money) {
    return amount(money).remove(u'−') + u' ' + qs(money.currency.code());
}

QString Words::sums(const std::vector<Money>& amounts) {
    QStringList currencies;
    for (const Money& money : amounts) {
        currencies += amount(money) + u' ' + qs(money.currency.code());
    }
    return dotted(currencies);
}

QString Words::stakes(const std::vector<StakeTotal>& totals) {
    QStringList currencies;
    for (const StakeTotal& total : totals) {
        QStringList sums;
        for (const auto& [exposure, minor] :
             {std::pair{Exposure::Long, total.longMinor}, std::pair{Exposure::Short, total.shortMinor},
              std::pair{Exposure::Other, total.otherMinor}}) {
            const Money sum{minor, total.currency};
            if (minor != 0) {
                sums += name(exposure) + u' ' + (exposure == Exposure::Other ? amount(sum) : signedAmount(sum));
            }
        }
        if (!sums.isEmpty()) {
            currencies += sums.join("    ") + u' ' + qs(total.currency.code());
        }
    }
    return currencies.isEmpty() ? tr("no money at stake") : dotted(currencies);
}

QString Words::moment(Instant time) {
    return QDateTime::fromSecsSinceEpoch(time).toString("yyyy-MM-dd HH:mm");
}

} // namespace recondesk::ui
