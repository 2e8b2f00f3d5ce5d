#include "settings/SettingWords.h"

#include "text/Words.h"

namespace recondesk::ui {
namespace {

template <typename Enum>
std::optional<Enum> coded(const QString& code) {
    return fromCode<Enum>(code.toStdString());
}

} // namespace

QString SettingWords::name(AccountRole role) {
    return std::array{
        tr("Cash at the channel"), tr("Sales"),      tr("Refunds"), tr("Fees"),   tr("Suspense, money in"),
        tr("Suspense, money out"), tr("In transit"), tr("Gains"),   tr("Losses"), tr("Prior-year adjustment")}
        .at(static_cast<std::size_t>(role));
}

QString SettingWords::name(ExportField field) {
    return std::array{
        tr("Fixed text"),  tr("Date"),        tr("Period"),       tr("Voucher number"), tr("Number within the period"),
        tr("Line number"), tr("Summary"),     tr("Account code"), tr("Account name"),   tr("Debit"),
        tr("Credit"),      tr("Currency"),    tr("Red or blue"),  tr("Trade number"),   tr("Refund number"),
        tr("Feed"),        tr("Attachments"), tr("Preparer"),     tr("Approver"),       tr("Idempotency key")}
        .at(static_cast<std::size_t>(field));
}

QString SettingWords::name(Guard guard) {
    return std::array{tr("A source without rows"), tr("One file for two sources"), tr("Rows of other days"),
                      tr("An unusual number of rows"), tr("Too many diffs")}
        .at(static_cast<std::size_t>(guard));
}

QString SettingWords::weekday(int day) {
    return std::array{tr("Mon"), tr("Tue"), tr("Wed"), tr("Thu"), tr("Fri"), tr("Sat"), tr("Sun")}.at(day - 1);
}

QString SettingWords::title(const QString& path, const std::vector<Feed>& feeds) {
    const QStringList parts = path.split(u'.');
    const QString& area = parts.front();
    const QString rest = path.section(u'.', 1);
    if (area == "feed" && parts.size() > 2) {
        const auto feed = std::ranges::find(feeds, parts[1].toLongLong(), &Feed::id);
        return dotted({feed == feeds.end() ? tr("Feed %1").arg(parts[1]) : qs(feed->name), feedTitle(parts.mid(2))});
    }
    if (area == "account") {
        return dotted({tr("Account %1").arg(path.section(u'.', 1, -2)),
                       parts.back() == "name" ? tr("Name") : tr("Suspense account")});
    }
    if (const auto type = coded<DiffType>(rest); type && area == "deadline") {
        return tr("Deadline for %1").arg(Words::mark(*type).word);
    }
    if (area == "two_approvers") {
        return tr("Two approvers above, in %1").arg(rest);
    }
    if (area == "cause") {
        return tr("Root cause “%1”").arg(rest);
    }
    if (path.startsWith("outbox.column.")) {
        const QHash<QString, QString> facets{
            {"header", tr("Header")}, {"field", tr("Field")}, {"text", tr("Fixed text")}};
        return dotted({tr("Outbox column %1").arg(parts[2].toInt()), facets.value(parts.back())});
    }
    return QHash<QString, QString>{{"deadline.approval", tr("Deadline for approvals")},
                                   {"deadline.suspense_days", tr("Days until suspense is overdue")},
                                   {"hours.time_zone", tr("Time zone of the working hours")},
                                   {"hours.days", tr("Working days")},
                                   {"hours.start", tr("Work starts at")},
                                   {"hours.end", tr("Work ends at")},
                                   {"clean_days", tr("Clean days in a row to converge")},
                                   {"idle_minutes", tr("Lock when idle for")},
                                   {"sample_size", tr("Matched trades to check in each run")},
                                   {"alert.rate_factor", tr("Alert when the diff rate jumps")},
                                   {"alert.quiet_days", tr("Alert after days without a diff")},
                                   {"alert.outbox_hours", tr("Alert after hours in the outbox")},
                                   {"alert.statement_by", tr("Alert if yesterday is not run by")},
                                   {"outbox.header", tr("Outbox file has a header row")},
                                   {"outbox.encoding", tr("Outbox file's encoding")}}
        .value(path);
}

QString SettingWords::feedTitle(const QStringList& parts) {
    if (const auto role = coded<AccountRole>(parts.value(1)); role && parts.front() == "posting") {
        return tr("Account for: %1").arg(name(*role));
    }
    if (const auto source = coded<Source>(parts.value(1)); source && parts.front() == "status") {
        return tr("%1 status “%2”").arg(Words::name(*source), parts.mid(2).join(u'.'));
    }
    if (const auto guard = coded<Guard>(parts.value(1)); guard && parts.front() == "guard") {
        return tr("Hold a run for: %1").arg(name(*guard));
    }
    return QHash<QString, QString>{{"name", tr("Name")},
                                   {"cut_off", tr("Cut-off")},
                                   {"days", tr("Due on")},
                                   {"last_day", tr("Last day")},
                                   {"time_zone", tr("Time zone")},
                                   {"currency", tr("Currency")},
                                   {"grace", tr("Grace")},
                                   {"delay_window", tr("Delay window")},
                                   {"period", tr("A cross-day trade belongs to the day of")},
                                   {"channel_words", tr("Words for it in a shared ledger")}}
        .value(parts.front(), parts.join(u'.'));
}

QString SettingWords::value(const QString& path, const QString& text) {
    const QString area = path.section(u'.', 0, 0);
    const QString facet = area == "feed" ? path.section(u'.', 2, 2) : QString();
    if (text.isEmpty()) {
        return text;
    }
    if (facet == "grace" || facet == "delay_window") {
        return duration(text.toLongLong());
    }
    if (const auto source = coded<Source>(text); source && facet == "period") {
        return Words::name(*source);
    }
    if (const auto state = coded<State>(text); state && facet == "status") {
        return Words::name(*state);
    }
    if (area == "deadline" || path == "idle_minutes") {
        const bool days = path == "deadline.suspense_days";
        return text == "0" ? tr("none") : days ? text : duration(text.toLongLong() * 60);
    }
    if (path == "hours.days" || facet == "days") {
        QStringList days;
        for (const QString& day : text.split(u',')) {
            days += weekday(std::clamp(day.toInt(), 1, 7));
        }
        return days.join(u' ');
    }
    if (const auto field = coded<ExportField>(text); field && area == "outbox" && path.endsWith(".field")) {
        return name(*field);
    }
    if (area == "cause" || facet == "guard" || path == "outbox.header" ||
        (area == "account" && path.endsWith(".suspense"))) {
        return text == "no" ? tr("no") : tr("yes");
    }
    return text;
}

Error SettingWords::titled(Error error, const std::vector<Feed>& feeds) {
    if (error.code == ErrorCode::BadSettingValue || error.code == ErrorCode::SettingOvertaken) {
        if (const QString name = title(qs(error.details.at(0)), feeds); !name.isEmpty()) {
            error.details.front() = (u'“' + name + u'”').toStdString();
        }
    }
    return error;
}

QString SettingWords::duration(std::int64_t seconds) {
    if (seconds == 0 || seconds % 60 != 0) {
        return tr("%1 s").arg(Words::count(seconds));
    }
    return seconds % 3600 != 0 ? tr("%1 min").arg(Words::count(seconds / 60))
                               : tr("%1 h").arg(Words::count(seconds / 3600));
}

} // namespace recondesk::ui
