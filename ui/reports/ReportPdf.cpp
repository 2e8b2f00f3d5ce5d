#include "reports/ReportPdf.h"

#include "reporting/ReportFiles.h"
#include "theme/Tokens.h"

#include <QPainter>
#include <QPdfWriter>
#include <QTextLayout>

#include <numeric>

namespace recondesk::ui {
namespace {

/// The page's units: ten to a point.
constexpr int resolution = 720;
constexpr int bodySize = 85;
constexpr int padding = 35;
constexpr int gap = 160;

/// One row of cells on paper.
struct Strip {
    enum Rule : std::uint8_t { None, Below, Above, Shaded };

    QStringList texts;
    std::vector<int> widths; ///< Negative for a right-aligned cell.
    int size = bodySize;
    bool strong = false;
    Rule rule = None;
    int spaceBefore = 0;
    bool keepsWithNext = false;
    int repeats = -1; ///< The strip that heads a page if this one is its first.
    int height = 0;
};

class ReportPaper {
    Q_DECLARE_TR_FUNCTIONS(ReportPaper)

public:
    ReportPaper(const Report& report, QIODevice& file, Progress& progress)
        : m_report(report), m_writer(&file), m_progress(progress) {
        m_writer.setCreator("Recondesk");
        m_writer.setTitle(m_words.title(report.kind));
        m_writer.setResolution(resolution);
        turn(QPageLayout::Portrait);
    }

    Result<> write() {
        std::vector<std::pair<const ReportTable*, std::vector<int>>> tables;
        for (const auto* group : {&m_report.summaries, &m_report.lists}) {
            for (const ReportTable& table : *group) {
                if (!table.rows.empty()) {
                    tables.emplace_back(&table, naturalWidths(table));
                }
            }
        }
        if (std::ranges::any_of(tables,
                                [&](const auto& table) { return sumOf(table.second) > m_writer.width() * 1.15; })) {
            turn(QPageLayout::Landscape);
        }
        addHeading();
        for (const auto& [table, widths] : tables) {
            addTable(*table, widths);
            RD_CHECK(m_progress.stopIfCancelled());
        }
        if (tables.empty()) {
            add({{m_words.word("no_rows")}, {m_writer.width()}, bodySize, false, Strip::None, gap});
        }
        add({{tr("Prepared by:"), tr("Reviewed by:"), tr("Date:")},
             std::vector(3, m_writer.width() / 3),
             bodySize,
             false,
             Strip::None,
             2 * gap});
        return paint(paginate());
    }

private:
    static int sumOf(const std::vector<int>& widths) { return std::reduce(widths.begin(), widths.end()); }

    static QFont font(int size, bool strong) {
        QFont sized = textFont(0, strong ? QFont::DemiBold : QFont::Normal);
        sized.setPixelSize(size);
        sized.setHintingPreference(QFont::PreferNoHinting);
        return sized;
    }

    void turn(QPageLayout::Orientation orientation) {
        m_writer.setPageLayout({QPageSize(QPageSize::A4), orientation, {14, 14, 14, 10}, QPageLayout::Millimeter});
    }

    QStringList textsOf(const ReportCells& cells) const {
        QStringList texts;
        for (const ReportCell& cell : cells) {
            texts += m_words.text(cell).simplified();
        }
        return texts;
    }

    std::vector<int> naturalWidths(const ReportTable& table) const {
        const QFontMetrics metrics(font(bodySize, true), &m_writer);
        std::vector<int> widths(table.columns.size());
        const auto widen = [&](const ReportCells& cells) {
            std::ranges::transform(textsOf(cells), widths, widths.begin(), [&](const QString& text, int width) {
                return std::max(width, metrics.horizontalAdvance(text) + 3 * padding);
            });
        };
        widen(reporting::headerOf(table.columns));
        for (const ReportRow& row : table.rows) {
            widen(row.cells);
        }
        return widths;
    }

    /// Gives the text's height, and draws it if there is a painter.
    int flow(const Strip& strip, qsizetype column, QPainter* painter = nullptr, QPoint at = {}) const {
        QTextLayout layout(strip.texts[column], font(strip.size, strip.strong), &m_writer);
        QTextOption option(strip.widths[column] < 0 ? Qt::AlignRight : Qt::AlignLeft);
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(option);
        // Fixed, since Chinese fonts have taller lines, and another baseline.
        const int lineHeight = strip.size * 4 / 3;
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(std::abs(strip.widths[column]) - 2 * padding);
            line.setPosition({0, line.lineNumber() * lineHeight + strip.size - line.ascent()});
        }
        layout.endLayout();
        if (painter != nullptr) {
            layout.draw(painter, at);
        }
        return layout.lineCount() * lineHeight;
    }

    void add(Strip strip) {
        for (qsizetype column = 0; column < strip.texts.size(); ++column) {
            strip.height = std::max(strip.height, flow(strip, column) + 2 * padding);
        }
        // A note can be longer than a page is in one narrow cell.
        if (strip.height > m_writer.height() * 2 / 3 && strip.size > 1) {
            strip.size = strip.size * 3 / 4;
            strip.height = 0;
            add(std::move(strip));
            return;
        }
        m_strips.push_back(std::move(strip));
    }

    void addHeading() {
        const int width = m_writer.width();
        constexpr int captionWidth = 1200;
        add({{m_words.title(m_report.kind)}, {width}, 2 * bodySize, true});
        for (const auto& [code, value] : m_report.facts) {
            add({textsOf({ReportCell::term(code), value}),
                 {captionWidth, width - captionWidth},
                 bodySize,
                 false,
                 Strip::None,
                 code == m_report.facts.front().code ? padding : -padding});
        }
    }

    /// Spare room goes to the columns alike. A lack of it first wraps the longest texts, and then shrinks the type.
    void addTable(const ReportTable& table, std::vector<int> widths) {
        const int room = m_writer.width();
        constexpr int narrowestWrapped = 1750;
        for (int limit = room; sumOf(widths) > room && limit > narrowestWrapped; limit -= 50) {
            std::ranges::for_each(widths, [limit](int& width) { width = std::min(width, limit); });
        }
        const double scale = static_cast<double>(room) / sumOf(widths);
        const int size = scale >= 1 ? bodySize : static_cast<int>(bodySize * (scale - (1 - scale) / 4));
        for (std::size_t column = 0; column < widths.size(); ++column) {
            widths[column] = static_cast<int>(widths[column] * scale) * (table.columns[column].isNumber() ? -1 : 1);
        }
        add({{m_words.heading(table)}, {room}, bodySize * 5 / 4, true, Strip::None, gap, true});
        const auto header = static_cast<int>(m_strips.size());
        add({textsOf(reporting::headerOf(table.columns)), widths, size, true, Strip::Shaded, 0, true});
        // A short table stays on one page.
        constexpr std::size_t shortTable = 16;
        for (const ReportRow& row : table.rows) {
            add({textsOf(row.cells), widths, size, row.total, row.total ? Strip::Above : Strip::Below, 0,
                 table.rows.size() <= shortTable && &row != &table.rows.back(), header});
        }
        if (!table.note.empty()) {
            add({{m_words.word(table.note)}, {room}});
        }
    }

    std::vector<std::vector<const Strip*>> paginate() const {
        const int room = m_writer.height() - 2 * gap;
        std::vector<std::vector<const Strip*>> pages(1);
        int used = 0;
        for (auto strip = m_strips.begin(); strip != m_strips.end(); ++strip) {
            const int own = strip->spaceBefore + strip->height;
            int kept = own;
            for (auto next = strip; next->keepsWithNext; ++next) {
                kept += std::next(next)->height;
            }
            // A table that cannot stay whole still keeps its heading with its first rows.
            const int needed = kept <= room / 2 ? kept : own + (strip->repeats < 0 ? room / 8 : 0);
            if (used > 0 && used + needed > room) {
                pages.emplace_back();
                used = 0;
                if (strip->repeats >= 0) {
                    pages.back().push_back(&m_strips[strip->repeats]);
                    used = pages.back().back()->height;
                }
            }
            pages.back().push_back(&*strip);
            used += own;
        }
        return pages;
    }

    void paint(QPainter& painter, const Strip& strip, int top) const {
        const Tokens& ink = Tokens::light();
        const QRect box(0, top, m_writer.width(), strip.height);
        if (strip.rule == Strip::Shaded) {
            painter.fillRect(box, ink.hover);
        } else if (strip.rule != Strip::None) {
            painter.fillRect(0, box.bottom() - 4, box.width(), 4, ink.border);
        }
        if (strip.rule == Strip::Above) {
            painter.fillRect(0, top - 5, box.width(), 5, ink.muted);
        }
        int left = padding;
        for (qsizetype column = 0; column < strip.texts.size(); ++column) {
            flow(strip, column, &painter, {left, top + padding});
            left += std::abs(strip.widths[column]);
        }
    }

    Result<> paint(const std::vector<std::vector<const Strip*>>& pages) {
        // Each loose page says what it belongs to, and under which head it was signed.
        QString footer = m_words.title(m_report.kind) + " · " + m_words.text(m_report.facts.front().value);
        if (const ReportCell* standing = m_report.fact("standing")) {
            footer += " · " + m_words.text(*standing);
        }
        if (const ReportCell* head = m_report.fact("head")) {
            footer += " · " + m_words.text(*head);
        }
        constexpr int numberWidth = 600;
        m_progress.begin(Progress::Stage::Storing, pages.size());
        QPainter painter;
        for (std::size_t page = 0; page < pages.size(); ++page) {
            RD_CHECK(m_progress.stopIfCancelled());
            if (!(page == 0 ? painter.begin(&m_writer) : m_writer.newPage())) {
                return fail(ErrorCode::FileUnwritable, {""});
            }
            painter.setPen(Qt::black);
            for (int top = 0; const Strip* strip : pages[page]) {
                paint(painter, *strip, top + strip->spaceBefore);
                top += strip->spaceBefore + strip->height;
            }
            painter.setPen(Tokens::light().muted);
            paint(painter,
                  {{footer, QString("%1 / %2").arg(page + 1).arg(pages.size())},
                   {m_writer.width() - numberWidth, -numberWidth},
                   bodySize * 3 / 4},
                  m_writer.height() - gap);
            m_progress.advance();
        }
        return {};
    }

    const Report& m_report;
    reporting::ReportText m_words;
    QPdfWriter m_writer;
    Progress& m_progress;
    std::vector<Strip> m_strips;
};

} // namespace

Result<> writePdf(const Report& report, QIODevice& file, Progress& progress) {
    return ReportPaper(report, file, progress).write();
}

} // namespace recondesk::ui
