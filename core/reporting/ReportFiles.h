#pragma once

#include "domain/Progress.h"
#include "reporting/ReportText.h"

class QIODevice;

/// Reports as files, in the installed language. Amounts are numbers, ids stay text, and no text runs as a formula.
namespace recondesk::reporting {

using ReportWriter = std::function<Result<>(const Report&, QIODevice&, Progress&)>;

/// The file's ending chooses the writer. PDF needs Qt Gui, so the caller brings that one.
Result<> saveReport(const Report& report, const std::string& path, const ReportWriter& writePdf, Progress& progress);

/// Every table under its heading.
Result<> writeCsv(const Report& report, QIODevice& file, Progress& progress);
/// With its line end.
QByteArray csvLine(const ReportText& words, const ReportCells& cells);
/// Without it, Excel reads a CSV file in the system's own code page.
inline constexpr auto byteOrderMark = "\xEF\xBB\xBF";

/// The summaries on one sheet, and each list on as many as it needs.
Result<> writeXlsx(const Report& report, QIODevice& file, Progress& progress);

/// What the writers share.
ReportCells headerOf(const std::vector<ReportColumn>& columns);
std::int64_t rowCount(const Report& report);
/// Whether it is an amount with more digits than a spreadsheet's numbers have.
bool isTooLong(const ReportCell& cell);
/// The report's, and a warning if it has such an amount.
std::vector<ReportFact> sheetFacts(const Report& report);
/// A PDF takes no more rows, which are some thousand pages.
Result<> checkFitsPdf(const Report& report);

} // namespace recondesk::reporting
