#include "overview/ConvergenceChart.h"

#include "runs/DayWords.h"
#include "text/Words.h"

#include <QToolTip>
#include <QtCharts/QBarSet>
#include <QtCharts/QChartView>
#include <QtCharts/QLineSeries>
#include <QtCharts/QStackedBarSeries>
#include <QtCharts/QValueAxis>

#include <utility>

namespace recondesk::ui {
namespace {

/// So that a workspace's first days are not stretched over the whole width.
constexpr int fewestSlots = 14;
constexpr int gridSteps = 4;
constexpr int lineHeight = 22;

bool isGap(const BusinessDay& day) {
    return recondesk::isGap(day.state);
}

/// The smallest round step whose grid reaches above `peak`.
std::int64_t gridStep(std::int64_t peak) {
    for (std::int64_t power = 1;; power *= 10) {
        for (const int digit : {1, 2, 3, 5}) {
            if (digit * power * gridSteps > peak) {
                return digit * power;
            }
        }
    }
}

/// The dark theme's inks are the bright ones, which fill an area well on either ground.
QColor barColour(DiffType type) {
    return Tokens::dark().ink(Words::mark(type).tone);
}

class ConvergenceChart : public QChartView {
    Q_DECLARE_TR_FUNCTIONS(ConvergenceChart)

public:
    ConvergenceChart(const Convergence& verdict, Day lockedThrough, std::function<void(const BusinessDay&)> open);

private:
    static Mark markOf(const BusinessDay& day);
    QString describe(const BusinessDay& day) const;

    int dayCount() const { return static_cast<int>(m_days.size()); }
    int slotCount() const { return std::max(fewestSlots, dayCount()); }
    /// From the top of the plot to the foot of the day's icon.
    QRect column(int index) const;
    /// -1 for none.
    int dayAt(QPoint point) const;
    void point(int index);

    void plot();
    void plotOpenDiffs();
    void paintStreak(QPainter& painter) const;
    void paintDays(QPainter& painter) const;
    void paintLegends(QPainter& painter) const;

    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    std::vector<BusinessDay> m_days;
    int m_streak;
    Day m_lockedThrough;
    std::function<void(const BusinessDay&)> m_open;
    int m_pointed = -1;
};

ConvergenceChart::ConvergenceChart(const Convergence& verdict, Day lockedThrough,
                                   std::function<void(const BusinessDay&)> open)
    : m_days(recentDays(verdict).begin(), recentDays(verdict).end()), m_streak(verdict.streak),
      m_lockedThrough(lockedThrough), m_open(std::move(open)) {
    setObjectName("convergence");
    setAccessibleName(tr("New and open diffs by day"));
    setFrameShape(NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    viewport()->setMouseTracking(true);
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->setMargins({0, 2 * lineHeight - 8, 0, 3 * lineHeight - 8});
    plot();
}

Mark ConvergenceChart::markOf(const BusinessDay& day) {
    if (day.state == DayState::NotDue || isGap(day) || (day.clean() && day.state == DayState::NoTrade)) {
        return DayWords::mark(day.state);
    }
    return day.clean() ? Mark{Icon::CircleCheck, Tone::Success, tr("Clean")}
                       : Mark{Icon::CircleAlert, Tone::Neutral, tr("Diffs")};
}

QString ConvergenceChart::describe(const BusinessDay& day) const {
    QStringList lines{
        dotted({qs(day.day.text()), markOf(day).word, day.day <= m_lockedThrough ? tr("Signed off") : QString()}),
        tr("Trades: %1").arg(Words::count(day.trades))};
    for (const DiffType type : allDiffTypes) {
        if (day.raised[type] > 0) {
            lines += tr("New %1: %2").arg(Words::mark(type).word, Words::count(day.raised[type]));
        }
    }
    lines += tr("Open at its close: %1").arg(Words::count(day.open.total()));
    return lines.join(u'\n');
}

QRect ConvergenceChart::column(int index) const {
    const QRectF area = chart()->plotArea();
    const auto edge = [&](int slot) { return qRound(area.left() + area.width() * slot / slotCount()); };
    return {edge(index), qRound(area.top()), edge(index + 1) - edge(index), qRound(area.height()) + lineHeight + 4};
}

int ConvergenceChart::dayAt(QPoint point) const {
    for (int index = 0; index < dayCount(); ++index) {
        if (column(index).contains(mapToScene(point).toPoint())) {
            return index;
        }
    }
    return -1;
}

void ConvergenceChart::point(int index) {
    if (std::exchange(m_pointed, index) != index) {
        setAccessibleDescription(index < 0 ? QString() : describe(m_days.at(index)));
        viewport()->setCursor(index < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
        viewport()->update();
    }
}

void ConvergenceChart::plot() {
    chart()->removeAllSeries();
    for (QAbstractAxis* axis : chart()->axes()) {
        chart()->removeAxis(axis);
        delete axis;
    }
    auto* bars = new QStackedBarSeries;
    bars->setBarWidth(0.62);
    for (const DiffType type : allDiffTypes) {
        auto* set = new QBarSet(qs(codeOf(type)));
        for (const BusinessDay& day : m_days) {
            set->append(static_cast<qreal>(day.raised[type]));
        }
        set->setBrush(barColour(type));
        set->setPen(QPen(Qt::transparent));
        bars->append(set);
    }
    chart()->addSeries(bars);
    plotOpenDiffs();

    auto* days = new QValueAxis;
    auto* counts = new QValueAxis;
    chart()->addAxis(days, Qt::AlignBottom);
    chart()->addAxis(counts, Qt::AlignLeft);
    for (QAbstractSeries* series : chart()->series()) {
        series->attachAxis(days);
        series->attachAxis(counts);
    }
    std::int64_t peak = 0;
    for (const BusinessDay& day : m_days) {
        peak = std::max({peak, day.raised.total(), day.open.total()});
    }
    days->setRange(-0.5, slotCount() - 0.5);
    days->hide();
    counts->setRange(0, static_cast<qreal>(gridStep(peak) * gridSteps));
    counts->setTickCount(gridSteps + 1);
    counts->setLabelFormat("%d");
    counts->setLineVisible(false);
    counts->setLabelsFont(textFont(-2));
    counts->setLabelsColor(Tokens::current().muted);
    counts->setGridLineColor(Tokens::current().border);
}

/// The line breaks where a zero would only mean that nothing is known.
void ConvergenceChart::plotOpenDiffs() {
    QLineSeries* line = nullptr;
    for (int index = 0; index < dayCount(); ++index) {
        const BusinessDay& day = m_days[index];
        if (isGap(day) && day.open.total() == 0) {
            line = nullptr;
            continue;
        }
        if (line == nullptr) {
            line = new QLineSeries;
            chart()->addSeries(line);
            line->setPen(QPen(Tokens::current().text, 1.6));
            line->setPointsVisible();
            line->setMarkerSize(2.5);
        }
        line->append(index, static_cast<qreal>(day.open.total()));
    }
}

void ConvergenceChart::drawBackground(QPainter* painter, const QRectF& rect) {
    const Tokens& tokens = Tokens::current();
    painter->fillRect(rect, tokens.surface);
    paintStreak(*painter);
    for (int index = 0; index < dayCount(); ++index) {
        if (isGap(m_days[index])) {
            const Tone tone = markOf(m_days[index]).tone;
            const QRect area = column(index).adjusted(1, 0, -1, -lineHeight - 4);
            QColor hatch = tokens.ink(tone);
            hatch.setAlpha(90);
            painter->fillRect(area, tokens.wash(tone));
            painter->fillRect(area, QBrush(hatch, Qt::BDiagPattern));
        }
    }
    if (m_pointed >= 0) {
        paintBox(*painter, column(m_pointed), Qt::transparent, tokens.accent, 4);
    }
}

void ConvergenceChart::paintStreak(QPainter& painter) const {
    QRect band;
    for (int index = dayCount() - 1, left = m_streak; index >= 0 && left > 0; --index) {
        if (m_days[index].state != DayState::NotDue) {
            band |= column(index);
            --left;
        }
    }
    if (band.isNull()) {
        return;
    }
    paintBox(painter, band, Tokens::current().wash(Tone::Success));
    painter.setFont(textFont(-2, QFont::DemiBold));
    painter.setPen(Tokens::current().success);
    const QString text = tr("Clean in a row: %1").arg(m_streak);
    const int wide = painter.fontMetrics().horizontalAdvance(text) + 2;
    const int left =
        std::max(column(0).left(), std::min(band.center().x() - wide / 2, column(slotCount() - 1).right() - wide));
    painter.drawText(QRect(left, band.top() - lineHeight, wide, lineHeight), Qt::AlignCenter, text);
}

void ConvergenceChart::drawForeground(QPainter* painter, const QRectF&) {
    paintDays(*painter);
    paintLegends(*painter);
}

void ConvergenceChart::paintDays(QPainter& painter) const {
    constexpr int dateWidth = 44;
    const int every = dateWidth / std::max(1, column(0).width()) + 1;
    for (int index = 0; index < dayCount(); ++index) {
        const Mark mark = markOf(m_days[index]);
        const QRect area = column(index);
        paintIcon(painter, {area.left(), area.bottom() - lineHeight, area.width(), lineHeight}, mark.icon,
                  Tokens::current().ink(mark.tone), std::clamp(area.width() - 2, 6, 15));
        if (m_days[index].day <= m_lockedThrough) {
            paintIcon(painter, {area.left(), area.top(), area.width(), lineHeight}, Icon::Lock, Tokens::current().muted,
                      std::clamp(area.width() - 2, 6, 11));
        }
        // Counted from the last day, which always has its date.
        if ((dayCount() - 1 - index) % every == 0) {
            painter.setFont(textFont(-2));
            painter.setPen(Tokens::current().muted);
            painter.drawText(QRect(area.center().x() - dateWidth / 2, area.bottom(), dateWidth, lineHeight),
                             Qt::AlignCenter, qs(m_days[index].day.text()).mid(5));
        }
    }
}

void ConvergenceChart::paintLegends(QPainter& painter) const {
    const Tokens& tokens = Tokens::current();
    constexpr int widthForNames = 600;
    QRect key(0, 0, iconSide, lineHeight);
    // Writes the word beside the key, and moves on to the next.
    const auto name = [&](const QString& word) {
        painter.setFont(textFont(-2));
        painter.setPen(tokens.muted);
        const int wide = painter.fontMetrics().horizontalAdvance(word);
        painter.drawText(QRect(key.right() + 4, key.top(), wide + 2, lineHeight), Qt::AlignVCenter, word);
        key.translate(iconSide + wide + 14, 0);
    };
    for (const DiffType type : allDiffTypes) {
        paintBox(painter, key.adjusted(3, 6, -3, -6), barColour(type), Qt::transparent, 2);
        name(width() < widthForNames ? qs(codeOf(type)) : Words::mark(type).word);
    }
    painter.fillRect(key.adjusted(1, 10, -1, -10), tokens.text);
    name(tr("Open at the day's close"));

    key.moveTopLeft({0, viewport()->height() - lineHeight});
    QStringList named;
    for (const BusinessDay& day : m_days) {
        if (const Mark mark = markOf(day); !named.contains(mark.word)) {
            named += mark.word;
            paintIcon(painter, key, mark.icon, tokens.ink(mark.tone), 14);
            name(mark.word);
        }
    }
    if (m_days.front().day <= m_lockedThrough) {
        paintIcon(painter, key, Icon::Lock, tokens.muted, 12);
        name(tr("Signed off"));
    }
}

bool ConvergenceChart::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        plot();
    }
    return QChartView::event(event);
}

bool ConvergenceChart::viewportEvent(QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseMove:
        point(dayAt(static_cast<QMouseEvent*>(event)->position().toPoint()));
        return true;
    case QEvent::MouseButtonRelease:
        if (const auto* click = static_cast<QMouseEvent*>(event); click->button() == Qt::LeftButton) {
            if (const int index = dayAt(click->position().toPoint()); index >= 0) {
                m_open(m_days[index]);
            }
        }
        return true;
    case QEvent::MouseButtonPress:
        return true;
    case QEvent::ToolTip: {
        const auto* help = static_cast<QHelpEvent*>(event);
        const int index = dayAt(help->pos());
        QToolTip::showText(help->globalPos(), index < 0 ? QString() : plainTip(describe(m_days[index])), this);
        return true;
    }
    case QEvent::Leave:
        point(-1);
        return true;
    default:
        return QChartView::viewportEvent(event);
    }
}

void ConvergenceChart::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const int last = dayCount() - 1;
        point(m_pointed < 0 ? last : std::clamp(m_pointed + (key == Qt::Key_Left ? -1 : 1), 0, last));
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_pointed >= 0) {
        m_open(m_days[m_pointed]);
    } else {
        event->ignore();
    }
}

} // namespace

QWidget* convergenceChart(const Convergence& verdict, Day lockedThrough, std::function<void(const BusinessDay&)> open) {
    return new ConvergenceChart(verdict, lockedThrough, std::move(open));
}

} // namespace recondesk::ui
