#include "app/gui/widgets/tab_order.h"

#include <QLayout>
#include <QScrollArea>

#include <algorithm>

namespace tandem {
namespace {

void addFrom(const QLayout *layout, QList<QWidget *> &widgets) {
    for (int place = 0; layout && place < layout->count(); ++place) {
        QLayoutItem *item = layout->itemAt(place);
        addFrom(item->layout(), widgets);
        if (QWidget *widget = item->widget()) {
            widgets << widget;
            const auto *scrollArea = qobject_cast<QScrollArea *>(widget);
            addFrom((scrollArea ? scrollArea->widget() : widget)->layout(), widgets);
        }
    }
}

QList<QWidget *> widgetsOf(const QWidget &window) {
    QList<QWidget *> widgets;
    addFrom(window.layout(), widgets);
    return widgets;
}

bool isTabStop(const QWidget *widget) {
    return widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0;
}

} // namespace

QList<QWidget *> tabStopsOf(const QWidget &window) {
    QList<QWidget *> stops = widgetsOf(window);
    stops.removeIf([](const QWidget *widget) { return !isTabStop(widget); });
    return stops;
}

bool moveFocus(const QWidget &window, bool forwards) {
    // The control that has the focus may just have been hidden or disabled, so those keep their places.
    QList<QWidget *> widgets = widgetsOf(window);
    if (!forwards)
        std::reverse(widgets.begin(), widgets.end());
    const qsizetype from = widgets.indexOf(window.focusWidget());
    for (qsizetype step = 1; step <= widgets.size(); ++step) {
        if (QWidget *widget = widgets[(from + step) % widgets.size()]; isTabStop(widget) && !widget->hasFocus()) {
            widget->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            for (QWidget *above = widget->parentWidget(); above; above = above->parentWidget()) {
                if (auto *scrollArea = qobject_cast<QScrollArea *>(above))
                    scrollArea->ensureWidgetVisible(widget);
            }
            return true;
        }
    }
    return false;
}

} // namespace tandem
