#pragma once

#include "domain/Feed.h"
#include "domain/Pool.h"
#include "shell/Page.h"
#include "text/Sheet.h"
#include "workspace/Job.h"

namespace recondesk::ui {

class JobProgress;

/// Takes diffs out of the pool, to the clipboard or to a file, and shows how far it has come.
class DiffOutput : public QWidget {
    Q_OBJECT

public:
    explicit DiffOutput(const PageContext& context);

    void copy(const std::vector<std::int64_t>& ids);
    /// Asks where to.
    void exportCsv(const std::vector<std::int64_t>& ids);

private:
    struct Rows {
        std::vector<std::int64_t> ids;
        std::vector<Feed> feeds;
    };

    void save(const Rows& rows, const QString& path);
    static Result<> write(workflow::Session& session, Progress& progress, const Rows& rows, SheetFormat format,
                          QIODevice& device);

    PageContext m_context;
    Job m_copy;
    Job m_save;
    JobProgress* m_copying;
    JobProgress* m_saving;
};

} // namespace recondesk::ui
