#include "reporting/ReportFiles.h"

#include "domain/Vectors.h"
#include "workflow/SheetText.h"
#include "workflow/WholeFile.h"

#include <QFileInfo>

namespace recondesk::reporting {
namespace {

std::vector<const ReportTable*> tablesOf(const Report& report) {
    const auto address = [](const ReportTable& table) { return &table; };
    auto tables = eachOf(report.summaries, address);
    append(tables, eachOf(report.lists, address));
    return tables;
}

QString csvCell(const ReportText& words, const ReportCell& cell) {
    using enum ReportCell::Kind;
    switch (cell.kind) {
    case Id:
        return workflow::csvField(workflow::inertId(words.text(cell)));
    case Count:
        return QString::number(cell.number);
    case Amount: {
        const QString amount = QString::fromStdString(cell.money().text());
        return isTooLong(cell) ? workflow::csvField("=\"" + amount + u'"') : amount;
    }
    case Date:
    case Share:
        return words.text(cell);
    default:
        return workflow::csvField(workflow::inertText(words.text(cell)));
    }
}

} // namespace

ReportCells headerOf(const std::vector<ReportColumn>& columns) {
    return eachOf(columns, [](const ReportColumn& column) { return ReportCell::term(column.code); });
}

std::int64_t rowCount(const Report& report) {
    std::int64_t count = 0;
    for (const ReportTable* table : tablesOf(report)) {
        count += std::ssize(table->rows);
    }
    return count;
}

bool isTooLong(const ReportCell& cell) {
    constexpr std::int64_t sixteenDigits = 1'000'000'000'000'000;
    return cell.kind == ReportCell::Kind::Amount && (cell.number >= sixteenDigits || cell.number <= -sixteenDigits);
}

std::vector<ReportFact> sheetFacts(const Report& report) {
    std::vector<ReportFact> facts = report.facts;
    const auto hasLongAmount = [](const ReportRow& row) { return std::ranges::any_of(row.cells, isTooLong); };
    if (std::ranges::any_of(tablesOf(report), [&](const ReportTable* table) {
            return std::ranges::any_of(table->rows, hasLongAmount);
        })) {
        facts.push_back({"note", ReportCell::term("long_amounts")});
    }
    return facts;
}

Result<> checkFitsPdf(const Report& report) {
    constexpr std::int64_t mostRows = 50'000;
    const std::int64_t rows = rowCount(report);
    return rows <= mostRows ? Result<>()
                            : fail(ErrorCode::ReportTooLarge, {std::to_string(rows), std::to_string(mostRows)});
}

QByteArray csvLine(const ReportText& words, const ReportCells& cells) {
    QStringList fields;
    for (const ReportCell& cell : cells) {
        fields += csvCell(words, cell);
    }
    return fields.join(u',').toUtf8() + "\r\n";
}

Result<> writeCsv(const Report& report, QIODevice& file, Progress& progress) {
    const ReportText words;
    const auto line = [&](const ReportCells& cells) { file.write(csvLine(words, cells)); };
    progress.begin(Progress::Stage::Storing, rowCount(report));
    file.write(byteOrderMark);
    line({words.title(report.kind).toStdString()});
    for (const auto& [code, value] : sheetFacts(report)) {
        line({ReportCell::term(code), value});
    }
    for (const ReportTable* table : tablesOf(report)) {
        line({});
        line({words.heading(*table).toStdString()});
        line(headerOf(table->columns));
        for (const ReportRow& row : table->rows) {
            line(row.cells);
            progress.advance();
            RD_CHECK(progress.stopIfCancelled());
        }
        if (!table->note.empty()) {
            line({ReportCell::term(table->note)});
        }
    }
    return {};
}

Result<> saveReport(const Report& report, const std::string& path, const ReportWriter& writePdf, Progress& progress) {
    const std::map<QString, ReportWriter> writers{{"xlsx", writeXlsx}, {"csv", writeCsv}, {"pdf", writePdf}};
    const auto writer = writers.find(QFileInfo(QString::fromStdString(path)).suffix().toLower());
    if (writer == writers.end()) {
        return failIn(path, ErrorCode::UnknownFileType, {".xlsx / .csv / .pdf"});
    }
    RD_CHECK(writer->first == "pdf" ? checkFitsPdf(report) : Result<>());
    return workflow::writeWhole(path, [&](QIODevice& file) { return writer->second(report, file, progress); });
}

} // namespace recondesk::reporting
