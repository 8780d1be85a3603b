#pragma once

#include "core/setup/step.h"

namespace tandem {

class Frame;
class MainWindow;
class Panel;

/// One entry of Home's sidebar. It shows either a step's page or a panel.
struct Place {
    QString id;
    QString title; ///< Translated.
    std::optional<Step> step;
    Panel *(*fill)(MainWindow &, Frame *) = nullptr;
};

[[nodiscard]] QList<Place> places();

} // namespace tandem
