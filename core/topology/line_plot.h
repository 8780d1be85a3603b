#pragma once

#include "core/topology/drawing.h"

namespace tandem {

struct Series {
    QString name;
    int color = 0;
    bool dashed = false;
    QList<QPointF> points;
};

/// Lines over a scale that starts at zero, with their legend at the right.
class Plot {
public:
    /// `span` is the least and the greatest x, which must differ.
    Plot(const QString &id, const QString &title, const QString &unit, QList<Series> all,
         std::pair<double, double> span);
    [[nodiscard]] double xOf(double value) const;
    /// Puts a tick and its label on the horizontal axis.
    void mark(double value, const QString &label);

    Drawing drawing;

private:
    std::pair<double, double> m_span;
    double m_bottom;
};

} // namespace tandem
