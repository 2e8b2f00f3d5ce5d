#include "text/Sheet.h"
#include "text/Words.h"
#include "workspace/Job.h"

#include <QRawFont>
#include <QSemaphore>
#include <QTest>

#include <cmath>

namespace recondesk::ui {
namespace {

/// As WCAG 2 defines them.
double luminance(const QColor& colour) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

bool readable(const QColor& ink, const QColor& background) {
    const double ratio = (luminance(ink) + 0.05) / (luminance(background) + 0.05);
    return std::max(ratio, 1 / ratio) >= 4.5;
}

} // namespace

class UiTest : public QObject {
    Q_OBJECT

private slots:
    void textHasEnoughContrastInBothThemes() {
        using enum Tone;
        for (const Tokens& tokens : {Tokens::light(), Tokens::dark()}) {
            QVERIFY(readable(tokens.onAccent, tokens.accent));
            for (const Tone tone : {Neutral, Accent, Success, Warning, Danger, Info}) {
                for (const QColor& back :
                     {tokens.surface, tokens.canvas, tokens.hover, tokens.selection, tokens.wash(tone)}) {
                    QVERIFY2(readable(tokens.ink(tone), back) && readable(tokens.text, back),
                             qPrintable(tokens.ink(tone).name() + " on " + back.name()));
                }
            }
        }
    }

    void digitsAreOfOneWidth() {
        for (const QString file : {":/fonts/OpenSans-Regular.ttf", ":/fonts/OpenSans-Semibold.ttf"}) {
            const QRawFont font(file, 100);
            const QList<QPointF> advances = font.advancesForGlyphIndexes(font.glyphIndexesForString("0123456789"));
            QCOMPARE(advances.count(advances.value(0)), 10);
        }
    }

    void amountsAreGroupedWithTheirOwnDecimals() {
        QCOMPARE(Words::amount({-12'345'650, {}}), "−123,456.50");
        QCOMPARE(Words::signedAmount({5, {}}), "+0.05");
        QCOMPARE(Words::signedAmount({0, {}}), "0.00");
        QCOMPARE(Words::size({-1'000'000, *Currency::fromCode("JPY")}), "1,000,000 JPY");
        QCOMPARE(Words::amount({1'234'567, *Currency::fromCode("KWD")}), "1,234.567");
    }

    void sheetsKeepIdsAndRunNoFormula() {
        const Cells cells{Cell::id("007"), Cell::id("=1+1"), {"a,\"b\"\nc"}, Cell::number("−1,234.50"), {}};
        QCOMPARE(sheetLine(cells, SheetFormat::Csv), "\"=\"\"007\"\"\",\"'=1+1\",\"a,\"\"b\"\" c\",-1234.50,\r\n");
        QCOMPARE(sheetLine(cells, SheetFormat::Clipboard), "=\"007\"\t'=1+1\ta,\"b\" c\t-1234.50\t\n");
        for (const QString text : {"+1", "-1", "@SUM(A1)", "  =1", "\"=1+1\""}) {
            QCOMPARE(sheetLine({{text}}, SheetFormat::Clipboard), u'\'' + text + u'\n');
        }
        QCOMPARE(sheetLine({Cell::id("1\"&A1&\"")}, SheetFormat::Clipboard), "1\"&A1&\"\n");
    }

    void onlyTheNewestRequestIsAnswered() {
        Worker worker;
        Job job;
        QList<int> answers;
        const auto note = [&answers](const Result<int>& answer) { answers += answer.value_or(-1); };
        Job().start(worker, [](Progress&) { return Result<int>(0); }, note);
        job.start(worker, [](Progress&) { return Result<int>(1); }, note);
        job.start(worker, [](Progress&) { return Result<int>(2); }, note);
        QTRY_VERIFY(!job.running());
        QCOMPARE(answers, QList{2});
    }

    void aCancelledJobStillEndsOnce() {
        QSemaphore gate;
        Worker worker;
        Job job;
        QList<ErrorCode> endings;
        job.start(
            worker,
            [&gate](Progress& progress) {
                gate.acquire();
                return progress.stopIfCancelled();
            },
            [&endings](const Result<>& ending) { endings += ending ? ErrorCode::Conflict : ending.error().code; });
        job.cancel();
        gate.release();
        QTRY_VERIFY(!job.running());
        QVERIFY(endings == QList{ErrorCode::Cancelled});
    }
};

} // namespace recondesk::ui

QTEST_MAIN(recondesk::ui::UiTest)
#include "UiTest.moc"
