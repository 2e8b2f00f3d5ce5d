#include "Commands.h"
#include "reporting/AuditorPack.h"
#include "workflow/Reports.h"
#include "workflow/Setup.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTranslator>

#include <deque>

namespace recondesk::cli {
namespace {

constexpr auto pdfProgram = "recondesk-pdf";

/// Reports are worded in the language while this lasts.
class InLanguage {
public:
    explicit InLanguage(const std::string& language) {
        if (language == "zh" && m_words.load(":/translations/recondesk_zh_CN.qm")) {
            QCoreApplication::installTranslator(&m_words);
        }
    }

private:
    QTranslator m_words;
};

/// Empty if it is not installed.
QString pdfProgramPath() {
    return QStandardPaths::findExecutable(pdfProgram, {QCoreApplication::applicationDirPath()});
}

/// Drawing needs Qt Gui, which would slow the start of every command, so a program beside this one does it.
reporting::ReportWriter pdfWriter(const std::string& language) {
    return [language](const Report& report, QIODevice& file, Progress&) -> Result<> {
        if (pdfProgramPath().isEmpty()) {
            return failIn(QCoreApplication::applicationDirPath().toStdString() + '/' + pdfProgram,
                          ErrorCode::FileMissing);
        }
        QProcess drawing;
        drawing.start(pdfProgramPath(), {QString::fromStdString(language)});
        // As text, since Windows would turn the line ends of anything else.
        drawing.write(QByteArray::fromStdString(workflow::packReport(report)).toBase64());
        drawing.closeWriteChannel();
        if (!drawing.waitForFinished(-1) || drawing.exitStatus() != QProcess::NormalExit || drawing.exitCode() != 0) {
            const QString said = QString::fromLocal8Bit(drawing.readAllStandardError()).trimmed();
            return failIn(pdfProgram, ErrorCode::FileUnwritable,
                          {(said.isEmpty() ? drawing.errorString() : said).toStdString()});
        }
        file.write(QByteArray::fromBase64(drawing.readAllStandardOutput()));
        return {};
    };
}

Result<std::optional<std::int64_t>> feedIn(Session& session, const Arguments& arguments) {
    if (arguments.feed.empty()) {
        return std::nullopt;
    }
    return workflow::feedNamed(session, arguments.feed).transform(partOf(&Feed::id));
}

/// JSON has codes and minor units, and a table has words.
class ReportPrinter {
public:
    explicit ReportPrinter(bool json) : m_json(json) {}

    void print(const Report& report) {
        Output facts(m_json);
        std::vector<Field> fields{{"table", std::string_view("report")}, {"kind", codeOf(report.kind)}};
        caption(m_words.title(report.kind));
        for (const auto& [code, value] : report.facts) {
            fields.push_back(fieldOf({code}, value));
            caption(m_words.word(code) + ": " + m_words.text(value));
        }
        if (m_json) {
            facts.row(fields);
        }
        for (const auto* tables : {&report.summaries, &report.lists}) {
            for (const ReportTable& table : *tables) {
                print(table);
            }
        }
    }

private:
    void caption(const QString& text) const {
        if (!m_json) {
            std::puts(qUtf8Printable(text.simplified()));
        }
    }

    Field fieldOf(const ReportColumn& column, const ReportCell& cell) {
        using enum ReportCell::Kind;
        const std::string_view name = m_texts.emplace_back(column.code);
        if (column.kind == Amount) {
            return {name, cell.kind == Empty ? std::nullopt : std::optional(cell.money())};
        }
        if (cell.kind == Count) {
            return {name, cell.number};
        }
        if (cell.kind == Empty) {
            // A table takes each column's alignment from its first row.
            return column.isNumber() && !m_json ? Field{name, std::optional<Money>()} : Field{name};
        }
        return {name,
                cell.kind == Term && m_json ? cell.code() : m_texts.emplace_back(m_words.text(cell).toStdString())};
    }

    void print(const ReportTable& table) {
        if (table.rows.empty()) {
            return;
        }
        caption({});
        caption(m_words.heading(table));
        Output output(m_json);
        for (const ReportRow& row : table.rows) {
            m_texts.clear();
            std::vector<Field> fields;
            for (const Field& about :
                 {Field{"table", table.code}, {"feed", table.feed}, {"currency", table.currency}}) {
                if (m_json && !std::get<std::string_view>(about.value).empty()) {
                    fields.push_back(about);
                }
            }
            for (std::size_t column = 0; column < row.cells.size(); ++column) {
                fields.push_back(fieldOf(table.columns.at(column), row.cells[column]));
            }
            output.row(fields);
        }
        // A failed write shows when the command's own output is finished.
        output.finish();
        if (!table.note.empty()) {
            caption(m_words.word(table.note));
        }
    }

    bool m_json;
    reporting::ReportText m_words;
    std::deque<std::string> m_texts; ///< What the fields of a row point to.
};

} // namespace

Outcome report(Session& session, const Arguments& arguments, Output& output) {
    RD_TRY(const DayRange days, periodIn(arguments));
    RD_TRY(const auto feedId, feedIn(session, arguments));
    RD_TRY(const Report made, workflow::report(session, {arguments.report, days, feedId, arguments.version}));
    const InLanguage language(arguments.language);
    if (arguments.file.empty()) {
        ReportPrinter(output.isJson()).print(made);
        return ExitStatus::Done;
    }
    Progress progress;
    RD_CHECK(reporting::saveReport(made, arguments.file, pdfWriter(arguments.language), progress));
    output.row({{"file", arguments.file}, {"rows", reporting::rowCount(made)}});
    return ExitStatus::Done;
}

Outcome pack(Session& session, const Arguments& arguments, Output& output) {
    RD_TRY(const DayRange days, periodIn(arguments));
    RD_TRY(const auto feedId, feedIn(session, arguments));
    const bool withPdf = !pdfProgramPath().isEmpty();
    const InLanguage language(arguments.language);
    Progress progress;
    RD_TRY(const reporting::Pack made,
           reporting::writePack(
               session, {days, feedId, arguments.file, withPdf ? pdfWriter(arguments.language) : nullptr}, progress));
    output.row({{"file", arguments.file}, {"files", made.files}, {"head", made.head}});
    if (!withPdf) {
        output.summarise(std::string("It has no PDFs, as ") + pdfProgram + " is not beside this program.");
    }
    return ExitStatus::Done;
}

} // namespace recondesk::cli
