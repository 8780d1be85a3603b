#include "app/gui/shell/places.h"
#include "app/gui/apps/apps_panel.h"
#include "app/gui/models/models_panel.h"
#include "app/gui/shell/help_panel.h"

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
    using look::Icon;
    const auto fillSettings = [](MainWindow &window, Frame *frame) -> Panel * {
        return new SettingsPanel(window, frame);
    };
    return {{"gpus", QCoreApplication::translate("Place", "GPUs"), Icon::Chip, Step::Validate},
            {"apps", QCoreApplication::translate("Place", "Apps"), Icon::Tiles, {}, makePanel<AppsPanel>},
            {"models", QCoreApplication::translate("Place", "Models"), Icon::Layers, {}, makePanel<ModelsPanel>},
            {"ollama", QStringLiteral("Ollama"), Icon::Speech, Step::Ollama},
            {"doctor", QCoreApplication::translate("Place", "Doctor"), Icon::Pulse, {}, makePanel<DoctorPanel>},
            {"history", QCoreApplication::translate("Place", "History"), Icon::Clock, {}, makePanel<HistoryPanel>},
            {"settings", QCoreApplication::translate("Place", "Settings"), Icon::Sliders, {}, fillSettings},
            {"help", QCoreApplication::translate("Place", "Help"), Icon::Question, {}, makePanel<HelpPanel>}};
}

} // namespace tandem
