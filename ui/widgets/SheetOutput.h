#pragma once

#include "shell/Page.h"
#include "text/Sheet.h"
#include "workspace/Job.h"

#include <span>

class QBoxLayout;

namespace recondesk::ui {

class IdTable;
class JobProgress;

/// A list for a spreadsheet.
struct Sheet {
    Cells header;
    std::vector<std::int64_t> ids;
    /// Runs on a worker, for a batch of the ids at a time.
    std::function<Result<std::vector<Cells>>(workflow::Session&, std::span<const std::int64_t>)> rowsOf;
};

/// Takes a list to the clipboard or to a file, and shows how far it has come.
class SheetOutput : public QWidget {
    Q_OBJECT

public:
    explicit SheetOutput(const PageContext& context);

    /// Adds the commands `area`.copy, for the table's selection, and `area`.export, for all of it. Gives their buttons.
    QBoxLayout* tools(IdTable* table, const QString& area, const QString& fileName,
                      const std::function<Sheet(const std::vector<std::int64_t>& ids)>& sheetOf);
    void copy(const Sheet& sheet);
    /// Asks where to, proposing `fileName`.
    void exportCsv(const Sheet& sheet, const QString& fileName);

private:
    void save(const Sheet& sheet, const QString& path);

    PageContext m_context;
    Job m_copy;
    Job m_save;
    JobProgress* m_copying;
    JobProgress* m_saving;
};

/// Writes a file that appears only once it is whole. Not for the window's thread.
Result<> writeWhole(const QString& path, const std::function<Result<>(QIODevice&)>& write);
/// Asks where to save a CSV file, proposing `fileName` in the home folder.
void askForCsv(QWidget* parent, const QString& title, const QString& fileName,
               const std::function<void(const QString& path)>& chosen);

} // namespace recondesk::ui
