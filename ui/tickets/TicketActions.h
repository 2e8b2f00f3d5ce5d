#pragma once

#include "shell/Page.h"
#include "tickets/ActionBar.h"
#include "tickets/DiffCase.h"
#include "workspace/Job.h"

namespace recondesk::ui {

struct Chosen;
class IdTable;
class JobProgress;

/// What can be done with the diffs that are chosen in a list. It offers what is likely to work; the core decides.
class TicketActions : public ActionBar {
    Q_OBJECT

public:
    TicketActions(const PageContext& context, const QString& area, IdTable& diffs);

    void offerFor(const DiffCase& shown);
    void offerForMany();
    /// Keys that follow one another quickly must not be lost, so while a diff is loading its commands all work.
    void awaitDiff();

signals:
    /// A note or a file was added.
    void annotated();

private:
    struct Offer;

    QAction* add(bool Offer::* offered, const QString& name, const QString& title, char letter,
                 std::function<void()> run);
    void addWorkCommands();
    void addRecordCommands();
    void enable(const Offer& offer);
    Chosen chosen();
    /// Once the action is taken, the list moves on to the next diff.
    Chosen chosenToFinish();
    void claim();
    void propose();
    void attach();
    void runAgain();
    void openProposal();

    PageContext m_context;
    IdTable& m_diffs;
    std::optional<DiffCase> m_shown;
    std::vector<std::pair<QAction*, bool Offer::*>> m_commands;
    Button* m_proposeButton = nullptr;
    Button* m_handBackButton = nullptr;
    Button* m_proposalButton = nullptr;
    Job m_rerun;
    JobProgress* m_progress;
};

} // namespace recondesk::ui
