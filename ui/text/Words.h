#pragma once

#include "domain/Pool.h"
#include "domain/Proof.h"
#include "domain/Proposal.h"
#include "domain/User.h"
#include "theme/Paint.h"

#include <QCoreApplication>

namespace recondesk::ui {

inline QString qs(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// Joins the short facts of one line, leaving out the empty ones.
QString dotted(QStringList parts);
/// For a tooltip, which Qt would otherwise read as rich text whenever it looks like some.
QString plainTip(const QString& text);

/// The domain's values, in the installed language.
class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)

public:
    static QString name(Source source);
    static QString name(State state);
    static QString name(Exposure exposure);
    static QString name(ProofItem item);
    static QString name(Role role);
    static QString name(Roles roles);
    static QString name(Purpose purpose);
    /// A workspace's own cause is shown as it was typed.
    static QString rootCause(std::string_view cause);
    static QString formatName(std::string_view format);

    static Mark mark(DiffType type);
    static Mark mark(Reason reason);
    static Mark mark(DiffStatus status);
    static Mark mark(Priority priority);
    static Mark mark(ProposalKind kind);
    static Mark mark(ProposalStatus status);
    static Mark totalsChecked();

    static QString trade(const Subject& subject);
    static QString count(std::int64_t number);
    static QString rows(std::int64_t number);
    static QString days(Day from, Day to);

    /// Such as −1,234.50.
    static QString amount(Money money);
    /// Such as +1,234.50.
    static QString signedAmount(Money money);
    /// Such as 1,234.50 CNY, whatever the sign.
    static QString size(Money money);
    /// Such as "−1,234.50 CNY  ·  3.00 USD"; empty for none.
    static QString sums(const std::vector<Money>& amounts);
    /// Such as "long +0.20  short −318.00 CNY", for each currency.
    static QString stakes(const std::vector<StakeTotal>& totals);
    /// In this computer's zone.
    static QString moment(Instant time);
};

} // namespace recondesk::ui
