#include "app/gui/shell/places.h"
#include "app/gui/apps/apps_panel.h"
#include "app/gui/models/models_panel.h"
#include "app/gui/update/updates_panel.h"

#include "app/gui/doctor/doctor_panel.h"
#include "app/gui/history/history_panel.h"
#include "app/gui/shell/main_window.h"
#include "app/gui/shell/settings_panel.h"

#include <QCoreApplication>

namespace tandem {
namespace {

template <typename Kind>
Panel *makePanel(MainWindow &window, Frame *frame) {
    return new Kind(window.wizard(), frame);
}

} // namespace

QList<Place> places() {
    return {{"gpus", QCoreApplication::translate("Place", "GPUs"), Step::Validate},
            {"apps", QCoreApplication::translate("Place", "Apps"), {}, makePanel<AppsPanel>},
            {"models", QCoreApplication::translate("Place", "Models"), {}, makePanel<ModelsPanel>},
            {"ollama", QStringLiteral("Ollama"), Step::Ollama},
            {"doctor", QCoreApplication::translate("Place", "Doctor"), {}, makePanel<DoctorPanel>},
            {"updates", QCoreApplication::translate("Place", "Updates"), {}, makePanel<UpdatesPanel>},
            {"history", QCoreApplication::translate("Place", "History"), {}, makePanel<HistoryPanel>},
            {"settings",
             QCoreApplication::translate("Place", "Settings"),
             {},
             [](MainWindow &window, Frame *frame) -> Panel * { return new SettingsPanel(window, frame); }}};
}

} // namespace tandem
