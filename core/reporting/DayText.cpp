#include "reporting/DayText.h"

#include <QCoreApplication>
#include <QLocale>
#include <QStringList>

namespace recondesk::reporting {
namespace {

QString number(std::int64_t count) {
    return QLocale(QLocale::English).toString(static_cast<qlonglong>(count));
}

QString days(Day from, Day to) {
    return QString::fromStdString(from.text() + (from == to ? "" : " – " + to.text()));
}

class DayText {
    Q_DECLARE_TR_FUNCTIONS(DayText)

public:
    static QString sentence(const Hold& hold);
    static QString phrase(const Blocker& blocker, const QString& feed);
    static QString phrase(const Convergence& verdict);
    /// The headline and the detail.
    static std::pair<QString, QString> words(const Alert& alert, const QString& feed);
    static QString sentence(const GraceAdvice& advice, const QString& feed);

private:
    static QString names(Sources sources);
    static QString likelyCause(const Cause& cause);
};

QString DayText::names(Sources sources) {
    const std::array all{tr("the ledger"), tr("the statement"), tr("the order export")};
    QStringList listed;
    for (const Source source : sources.members()) {
        listed += all.at(static_cast<std::size_t>(source));
    }
    return listed.join(tr(" and "));
}

QString DayText::likelyCause(const Cause& cause) {
    switch (cause.reason) {
    case Reason::Amount:
        return cause.detail == "x100"
                   ? tr("have an amount that is 100 times the other: one export is probably in minor units")
                   : tr("differ in amount: one export may give net amounts");
    case Reason::Currency:
        return tr("differ in currency: check the feed's currency");
    case Reason::Fee:
        return tr("differ in fee: the rate may have changed");
    case Reason::Status:
        return tr("differ in status in the same way: one export may be out of date");
    case Reason::UnmappedStatus:
        return tr("have the unmapped status \"%1\"").arg(QString::fromStdString(cause.detail).left(100).simplified());
    case Reason::Direction:
        return tr("point the other way: one export's signs may be turned");
    case Reason::Duplicate:
        return tr("are in %1 twice: it may hold an export twice").arg(names(cause.side));
    case Reason::Missing:
    case Reason::AwaitingChannel:
        if (cause.side == Sources{Source::Channel}) {
            return tr("are missing from the statement: it may be cut short, or of another account. If the ledger also "
                      "covers other channels, run their feeds with the same file, and this day will follow");
        }
        return tr("are missing from %1: it may be cut short, or of another account").arg(names(cause.side));
    case Reason::WrongChannel:
        return tr("are booked to another channel: check the feeds' channel words");
    default:
        return tr("have changed since their vouchers were posted");
    }
}

QString DayText::sentence(const Hold& hold) {
    const QString sources = names(hold.sources);
    switch (hold.guard) {
    case Guard::EmptySource:
        return tr("There are no rows in %1.").arg(sources);
    case Guard::SameFile:
        return tr("One and the same file stands for %1.").arg(sources);
    case Guard::OtherDays:
        return tr("%1 of the %2 rows in %3 belong to other days. Run the days that it covers: %4.")
            .arg(number(hold.count), number(hold.measure), sources, days(hold.from, hold.to));
    case Guard::RowCount:
        return tr("There are %1 rows in %2, where recent days had about %3.")
            .arg(number(hold.count), sources, number(hold.measure));
    case Guard::TooManyDiffs:
        return tr("It would raise %1 diffs on %2 trades. %3 of them %4.")
            .arg(number(hold.count), number(hold.measure), number(hold.causeCount), likelyCause(hold.cause));
    }
    return {};
}

QString DayText::phrase(const Blocker& blocker, const QString& feed) {
    const QString type = QString::fromUtf8(blocker.type ? codeOf(*blocker.type) : std::string_view());
    const QString when = days(blocker.from, blocker.to);
    switch (blocker.kind) {
    case Blocker::Kind::Open:
        return tr("%1 open %2 on %3").arg(number(blocker.count), type, feed);
    case Blocker::Kind::Held:
        return tr("%1 is held for %2").arg(feed, when);
    case Blocker::Kind::NoData:
        return tr("%1 has no run for %2").arg(feed, when);
    case Blocker::Kind::Waiting:
        return tr("%1 waits for the feeds that share its ledger to be run for %2").arg(feed, when);
    case Blocker::Kind::Raised:
        return tr("%1 new %2 on %3 for %4").arg(number(blocker.count), type, feed, when);
    case Blocker::Kind::WasOpen:
        return tr("%1 %2 on %3 still open at the close of %4").arg(number(blocker.count), type, feed, when);
    }
    return {};
}

QString DayText::phrase(const Convergence& verdict) {
    if (verdict.converged) {
        return tr("Converged: %1 clean days in a row").arg(verdict.streak);
    }
    return verdict.streak >= verdict.needed
               ? tr("%1 clean days in a row, but an earlier day is not reconciled").arg(verdict.streak)
               : tr("%1 of %2 clean days").arg(verdict.streak).arg(verdict.needed);
}

std::pair<QString, QString> DayText::words(const Alert& alert, const QString& feed) {
    const QString count = number(alert.count);
    const QString first = days(alert.days.from, alert.days.from);
    switch (alert.kind) {
    case Alert::Kind::NoStatement:
        return {tr("A statement has not come for %1").arg(feed),
                alert.count == 1 ? tr("%1 has not been run.").arg(first)
                                 : tr("%1 days have not been run. The first is %2.").arg(count, first)};
    case Alert::Kind::RateJump:
        return {tr("The diff rate jumped on %1").arg(feed),
                tr("%1 new diffs on %2: %3, where %4 is usual.")
                    .arg(count, first, percent(alert.rate), percent(alert.usualRate))};
    case Alert::Kind::Loop:
        return {tr("Diffs that came back after a fix: %1").arg(count), tr("Find the cause before fixing them again.")};
    case Alert::Kind::LateTickets:
        return {tr("Tickets past their deadline: %1").arg(count), tr("They stay late until they are closed.")};
    case Alert::Kind::LateApprovals:
        return {tr("Approvals past their deadline: %1").arg(count), tr("They wait for a supervisor.")};
    case Alert::Kind::Outbox:
        return {tr("Overdue in the outbox: %1").arg(count), tr("Approved, but not yet handed over.")};
    case Alert::Kind::Suspense:
        return {tr("Aged suspense items: %1").arg(count), tr("Clear them, or offset them against each other.")};
    case Alert::Kind::Quiet:
        return {tr("No diff for %1 days on %2").arg(count, feed),
                tr("Review the sample of %1, to be sure that trades really match.")
                    .arg(days(alert.days.to, alert.days.to))};
    }
    return {};
}

QString DayText::sentence(const GraceAdvice& advice, const QString& feed) {
    return tr("Cross-day diffs recur on %1. A grace of %2 minutes would have covered %3 of the last %4.")
        .arg(feed, number(advice.seconds / 60), number(advice.covered.part), number(advice.covered.whole));
}

} // namespace

QString describe(const Hold& hold) {
    return DayText::sentence(hold);
}

QString describe(const Blocker& blocker, const std::string& feedName) {
    return DayText::phrase(blocker, QString::fromStdString(feedName));
}

QString describe(const Convergence& verdict) {
    return DayText::phrase(verdict);
}

QString percent(Share share) {
    if (share.whole == 0) {
        return "—";
    }
    const double hundredths = 100 * share.ratio();
    // A few diffs in a large day must not be rounded to none.
    return share.part > 0 && hundredths < 0.01 ? QString("< 0.01%") : QString::number(hundredths, 'f', 2) + u'%';
}

QString headline(const Alert& alert, const std::string& feedName) {
    return DayText::words(alert, QString::fromStdString(feedName)).first;
}

QString detail(const Alert& alert) {
    return DayText::words(alert, {}).second;
}

QString describe(const GraceAdvice& advice, const std::string& feedName) {
    return DayText::sentence(advice, QString::fromStdString(feedName));
}

} // namespace recondesk::reporting
