// Draws a report for recondesk-cli, which links no Qt Gui. It takes the language as its argument, reads the packed
// report and writes the PDF, both in Base64.

#include "reporting/ErrorText.h"
#include "reports/ReportPdf.h"
#include "theme/Appearance.h"
#include "workflow/Reports.h"

#include <QApplication>
#include <QBuffer>
#include <QSettings>
#include <QTemporaryDir>

#include <iostream>
#include <iterator>

int main(int argc, char** argv) {
    using namespace recondesk;
#ifdef Q_OS_LINUX
    // A server has no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    const QApplication application(argc, argv);
    // The window's fonts and words, but not its user's choices.
    const QTemporaryDir folder;
    QSettings settings(folder.filePath("settings.ini"), QSettings::IniFormat);
    ui::Appearance appearance(settings);
    appearance.setLanguage(QApplication::arguments().value(1) == "zh" ? ui::Language::Chinese : ui::Language::English);

    const std::string input(std::istreambuf_iterator<char>(std::cin), {});
    QBuffer pdf;
    pdf.open(QIODevice::WriteOnly);
    Progress progress;
    const Result<> drawn =
        workflow::unpackReport(QByteArray::fromBase64(QByteArray::fromStdString(input)).toStdString())
            .and_then([&](const Report& report) { return ui::writePdf(report, pdf, progress); });
    if (!drawn) {
        std::cerr << reporting::describe(drawn.error()).toStdString() << '\n';
        return 2;
    }
    return (std::cout << pdf.data().toBase64().toStdString()).flush() ? 0 : 2;
}
