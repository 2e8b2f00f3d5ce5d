#pragma once

#include "workflow/Inspect.h"
#include "workflow/Reconcile.h"
#include "workspace/Job.h"

#include <list>

namespace recondesk::ui {

class Workspace;

struct DraftFile {
    QString path;
    std::optional<Result<workflow::FileSummary>> inspection; ///< Empty while the file is being read.
    std::string format; ///< Kept while it is read again, so that the proposed feed holds still.
    Source source = Source::Ledger;
    bool sourceChosen = false; ///< By the person, so it is guessed no more.
    Job reading;

    const workflow::FileSummary* summary() const { return inspection && *inspection ? &**inspection : nullptr; }
};

std::vector<Run> heldAmong(const std::vector<workflow::RunOutcome>& outcomes);

/// An import, from its first file to its run. It proposes roles, feed and days until the person chooses them.
class ImportDraft : public QObject {
    Q_OBJECT

public:
    /// It belongs to the workspace, and outlives the page.
    explicit ImportDraft(Workspace& workspace);

    const std::list<DraftFile>& files() const { return m_files; }
    /// A file that is here already is read again.
    void addFiles(const QStringList& paths);
    /// For when the profiles have changed.
    void readAgain();
    void remove(const QString& path);
    void clear();
    void chooseSource(const QString& path, Source source);

    /// A feed whose id is 0 is made when the run starts. Empty when the person has to choose.
    std::optional<Feed> feed() const;
    void chooseFeed(const Feed& feed);
    std::optional<DayRange> days() const;
    void chooseDays(DayRange days);

    PerSource<std::vector<std::string>> paths() const;
    /// What keeps the files from being compared at all. Empty if nothing does.
    QString filesObstacle() const;
    /// A file has totals in place of trades, so they can be compared but not run.
    bool totalsOnly() const;
    /// What to do before the run can start. Empty when it can.
    QString obstacle() const;
    /// The runs that this one would replace.
    std::vector<Run> runsInRange() const;

    void reconcile();
    /// Discards a held run, and reconciles its files under other days.
    void reconcileInstead(std::int64_t heldRunId, DayRange days);
    Job& run() { return m_run; }
    const std::optional<Error>& failure() const { return m_failure; }
    /// The runs of these files that are held. The files stay for as long, so that a wrong one can be swapped.
    const std::vector<Run>& held() const { return m_held; }

signals:
    void changed();
    void reconciled(const std::vector<recondesk::workflow::RunOutcome>& outcomes);

private:
    void inspect(DraftFile& file);
    void guessSources();
    std::optional<Feed> proposedFeed() const;
    void settle();
    void forgetOutcome();
    void start(std::optional<std::int64_t> discardedRunId);

    Workspace& m_workspace;
    std::list<DraftFile> m_files;
    std::optional<Feed> m_chosenFeed;
    std::optional<DayRange> m_chosenDays;
    FeedSettings m_readWith;
    std::optional<Error> m_failure;
    std::vector<Run> m_held;
    Job m_run;
};

} // namespace recondesk::ui
