#include "text/DiffWords.h"

#include "text/Words.h"

#include <QLocale>

namespace recondesk::ui {

const workflow::EvidenceRow* leadOf(const std::vector<workflow::EvidenceRow>& evidence, Source source) {
    const auto found = std::ranges::find_if(evidence, [source](const workflow::EvidenceRow& row) {
        return row.record.source == source && row.role == RecordRole::Lead;
    });
    return found == evidence.end() ? nullptr : &*found;
}

QString DiffWords::list(Sources sources) {
    const PerSource<QString> nouns{{tr("ledger"), tr("channel"), tr("order system")}};
    QStringList names;
    for (const Source source : sources.members()) {
        names += nouns[source];
    }
    return QLocale().createSeparatedList(names);
}

QString DiffWords::states(const std::string& causeDetail) {
    const QStringList codes = qs(causeDetail).split(u'/');
    QStringList parts;
    for (const Source source : allSources) {
        if (const auto state = fromCode<State>(codes.value(static_cast<int>(source)).toStdString())) {
            parts += tr("%1 in the %2", "a state, and its source").arg(Words::name(*state), list({source}));
        }
    }
    return parts.join(tr(", "));
}

QString DiffWords::amountSentence(const workflow::DiffDetail& detail) {
    const Diff& diff = detail.diff;
    const workflow::EvidenceRow* channel = leadOf(detail.evidence, Source::Channel);
    const QString gap = Words::size(diff.amount);
    if (diff.exposure != Exposure::Long && diff.exposure != Exposure::Short) {
        return tr("The order system's amount differs by %1.").arg(gap);
    }
    const bool isLong = diff.exposure == Exposure::Long;
    if (channel != nullptr && channel->record.direction == Direction::Out) {
        return isLong ? tr("The channel paid out %1 less than the ledger booked.").arg(gap)
                      : tr("The channel paid out %1 more than the ledger booked.").arg(gap);
    }
    return isLong ? tr("The channel settled %1 more than the ledger booked.").arg(gap)
                  : tr("The channel settled %1 less than the ledger booked.").arg(gap);
}

QString DiffWords::sentence(const workflow::DiffDetail& detail) {
    const Diff& diff = detail.diff;
    const QString size = Words::size(diff.amount);
    const auto dayIn = [&detail](Source source) {
        const workflow::EvidenceRow* lead = leadOf(detail.evidence, source);
        return lead == nullptr ? QString() : qs(lead->localTime).section(u' ', 0, 0);
    };
    switch (diff.reason) {
    case Reason::Amount:
        return amountSentence(detail);
    case Reason::Currency:
        return tr("The sources give this trade different currencies.");
    case Reason::Fee:
        return diff.amount.minor > 0 ? tr("The channel kept %1 less in fees than the ledger booked.").arg(size)
                                     : tr("The channel kept %1 more in fees than the ledger booked.").arg(size);
    case Reason::Status:
        return tr("This trade is %1.").arg(states(diff.causeDetail));
    case Reason::UnmappedStatus:
        return tr("The status \"%1\" from the %2 is not a known word, so it cannot be compared.")
            .arg(qs(diff.causeDetail), list(diff.side));
    case Reason::Direction:
        return tr("The sources disagree on whether the money came in or went out.");
    case Reason::Duplicate:
        return tr("The %1 has this trade more than once; the extra records come to %2.").arg(list(diff.side), size);
    case Reason::Missing:
        return tr("This trade of %1 is missing from the %2.").arg(size, list(diff.side));
    case Reason::Remainder:
        return tr("Something arrived after this trade's voucher, and leaves a remainder of %1.").arg(size);
    case Reason::WrongChannel:
        return tr("This trade of %1 went through this feed's channel, but the ledger booked it to another.").arg(size);
    case Reason::CrossDay:
        return tr("The ledger has this trade on %1, and the channel on %2.")
            .arg(dayIn(Source::Ledger), dayIn(Source::Channel));
    case Reason::AwaitingChannel:
        return tr("The ledger booked %1, and the channel's receipt has not arrived yet.").arg(size);
    }
    return {};
}

QString DiffWords::exposure(const Diff& diff) {
    const QString size = Words::size(diff.stake);
    switch (diff.exposure) {
    case Exposure::None:
        return tr("No money is at stake.");
    case Exposure::Long:
        return tr("Long by %1: the channel has money that the ledger lacks.").arg(size);
    case Exposure::Short:
        return tr("Short by %1: the ledger has money that the channel lacks.").arg(size);
    case Exposure::Other:
        return tr("%1 is at stake, though it is neither long nor short.").arg(size);
    }
    return {};
}

QString DiffWords::diffs(std::int64_t count) {
    return count == 1 ? tr("1 diff") : tr("%1 diffs").arg(Words::count(count));
}

Cell DiffWords::stake(const Diff& diff) {
    if (diff.exposure == Exposure::None) {
        return Cell::number(Words::amount(diff.stake), Cell::Look::Muted);
    }
    return Cell::number(diff.exposure == Exposure::Long ? Words::signedAmount(diff.stake) : Words::amount(diff.stake));
}

QString DiffWords::cause(const Cause& cause) {
    const QString side = list(cause.side);
    const auto about = [&side](const QString& what) {
        return side.isEmpty() ? what : tr("%1 in the %2", "what is wrong, and where").arg(what, side);
    };
    switch (cause.reason) {
    case Reason::Amount:
        return about(cause.detail == "x100" ? tr("amount is off by a factor of 100") : tr("amount differs"));
    case Reason::Currency:
        return about(tr("currency differs"));
    case Reason::Fee:
        return tr("fee differs");
    case Reason::Status:
        return states(cause.detail);
    case Reason::UnmappedStatus:
        return tr("%1 status %2 is unmapped").arg(side, qs(cause.detail));
    case Reason::Direction:
        return about(tr("direction differs"));
    case Reason::Duplicate:
        return about(tr("duplicated"));
    case Reason::Missing:
        return tr("missing from the %1").arg(side);
    case Reason::Remainder:
        return tr("something arrived after a voucher");
    case Reason::WrongChannel:
        return tr("booked to another channel");
    case Reason::CrossDay:
        return tr("ledger and channel are on different days");
    case Reason::AwaitingChannel:
        return tr("the channel's receipt is late");
    }
    return {};
}

} // namespace recondesk::ui
