#include "core/topology/line_plot.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace tandem {
namespace {

constexpr double plotLeft = 60;
constexpr double plotRight = 540;
constexpr double plotTop = 26;
constexpr double legendStep = 18;

// One, two or five times a power of ten, so that at most five steps reach `highest`.
double stepFor(double highest) {
    const double power = std::pow(10, std::floor(std::log10(highest / 5)));
    for (const double factor : {1, 2, 5}) {
        if (5 * factor * power >= highest)
            return factor * power;
    }
    return 10 * power;
}

} // namespace

Plot::Plot(const QString &id, const QString &title, const QString &unit, QList<Series> all,
           std::pair<double, double> span)
    : m_span(span), m_bottom(plotTop + std::max(190.0, legendStep * static_cast<double>(all.size()))) {
    using Words = Drawing::Words;
    double highest = 0.001;
    for (const Series &series : all)
        highest = std::max(highest, std::ranges::max(series.points, {}, &QPointF::y).y());
    const double step = stepFor(highest);
    const int steps = static_cast<int>(std::ceil(highest / step));
    const auto yOf = [&](double value) { return m_bottom - (m_bottom - plotTop) * value / (step * steps); };

    drawing = {id, title, m_bottom + 26};
    drawing.words += {{plotLeft - 8, 12}, unit, Words::Align::Right, Words::Tone::Quiet};
    for (int i = 0; i <= steps; ++i) {
        const double y = yOf(i * step);
        drawing.lines += {.points = {{plotLeft, y}, {plotRight, y}}};
        drawing.words += {{plotLeft - 8, y + 4}, QLocale().toString(i * step), Words::Align::Right, Words::Tone::Quiet};
    }
    std::ranges::stable_sort(all, {}, &Series::color);
    double legendY = plotTop;
    for (const Series &series : all) {
        Drawing::Line line{{}, series.color, series.dashed};
        for (const QPointF &point : series.points)
            line.points += QPointF(xOf(point.x()), yOf(point.y()));
        drawing.lines += line;
        drawing.lines += {{{plotRight + 20, legendY}, {plotRight + 46, legendY}}, series.color, series.dashed};
        drawing.words += {{plotRight + 54, legendY + 4}, series.name};
        legendY += legendStep;
    }
}

double Plot::xOf(double value) const {
    return plotLeft + (plotRight - plotLeft) * (value - m_span.first) / (m_span.second - m_span.first);
}

void Plot::mark(double value, const QString &label) {
    const double x = xOf(value);
    drawing.lines += {.points = {{x, m_bottom}, {x, m_bottom + 5}}};
    drawing.words += {{x, m_bottom + 20}, label, Drawing::Words::Align::Centre, Drawing::Words::Tone::Quiet};
}

} // namespace tandem
