#pragma once

#include "domain/Run.h"
#include "domain/Sample.h"
#include "workspace/Job.h"

#include <QDialog>

namespace recondesk::ui {

class Banner;
class Button;
class Label;
class Table;
class TradePane;
class Workspace;

/// A run's sample, beside the chosen trade's records, for marking each right or wrong. It deletes itself when closed.
class SampleDialog : public QDialog {
    Q_OBJECT

public:
    SampleDialog(Workspace& workspace, const Run& run, bool threeWay, QWidget* parent);

    /// Such as "3 of 10 checked".
    static QString progress(const std::vector<SampledTrade>& sample);

private:
    /// Then opens the first trade from this row on that is unchecked, going round.
    void load(int row);
    void openTrade(int row);
    void allowVerdict(bool allowed);
    void mark(bool wrong);

    Workspace& m_workspace;
    std::int64_t m_runId;
    std::vector<SampledTrade> m_sample;
    Table* m_list;
    TradePane* m_evidence;
    Banner* m_verdict;
    Label* m_progress;
    Button* m_right;
    Button* m_wrong;
    Job m_load;
};

} // namespace recondesk::ui
