#pragma once

#include "runs/FeedDays.h"
#include "shell/Page.h"
#include "workspace/Job.h"

#include <QCoreApplication>

namespace recondesk::ui {

class Button;
class JobProgress;
class Label;

/// What can be done about a day that is held or missing. It is hidden for any other.
class DayActions : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(DayActions)

public:
    explicit DayActions(const PageContext& context);
    void offerFor(const FeedDay& day);

private:
    struct Form {
        QString title;
        QString verb;
        QString effect;
        QString caption;
    };

    void showOffers();
    /// `work` takes the Request, and then what a Job's work takes.
    template <typename Work>
    void askForNote(const Form& form, const Work& work);
    void accept();
    void discard();
    void declareNoTrade();
    void runAgain();

    PageContext m_context;
    FeedDay m_day;
    Job m_rerun;
    JobProgress* m_progress;
    Label* m_hint;
    struct Offer {
        QAction* command;
        Button* button;
        DayState state;
        Role role;
    };
    std::vector<Offer> m_offers;
};

} // namespace recondesk::ui
