#pragma once

#include "app/gui/look/icons.h"
#include "core/setup/step.h"

namespace tandem {

class Frame;
class MainWindow;
class Panel;

/// One entry of Home's sidebar. It shows either a step's page or a panel.
struct Place {
    QString id;
    QString title; ///< Translated.
    look::Icon icon;
    std::optional<Step> step;
    Panel *(*fill)(MainWindow &, Frame *) = nullptr;
};

[[nodiscard]] QList<Place> places();

} // namespace tandem
