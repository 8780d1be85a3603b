#include "app/gui/doctor/doctor_link.h"

#include "app/gui/doctor/doctor_panel.h"
#include "app/gui/shell/main_window.h"
#include "app/gui/topology/topology_dialog.h"

namespace tandem {
namespace {

MainWindow *mainWindowOf(const QWidget *widget) {
    QWidget *window = widget->window();
    return qobject_cast<MainWindow *>(qobject_cast<TopologyDialog *>(window) ? window->parentWidget() : window);
}

} // namespace

bool canOpenDoctorFrom(const QWidget *widget) {
    const MainWindow *window = mainWindowOf(widget);
    return window && !window->isInPanel(widget);
}

void openDoctorFrom(QWidget *widget) {
    MainWindow *window = mainWindowOf(widget);
    if (!window || window->wizard().worker().isChanging())
        return;
    if (widget->window() == window)
        window->goToPlace(QStringLiteral("doctor"));
    else
        openPanelDialog<DoctorPanel>(window->wizard(), widget->window());
}

} // namespace tandem
