#pragma once

#include "core/models/tuning.h"

#include <QWidget>

namespace tandem {

/// For the winner, the defaults and the next best of a tuning, a bar each for the prompt's and the answer's speed.
class SpeedChart : public QWidget {
    Q_OBJECT
public:
    SpeedChart(const models::Tuning &tuning, bool isSimulated);
};

} // namespace tandem
