#pragma once

#include "app/gui/widgets/findings_view.h"
#include "core/models/tuning.h"

namespace tandem {

/// One model: the GPUs that it fits, the result of its tuning, and the one button that leads on.
class ModelCard : public Card {
    Q_OBJECT
public:
    ModelCard(const models::Model &model, const Machine &machine, const std::optional<models::Tuning> &tuning,
              bool isServed);

signals:
    void tuneAsked();
    void serveAsked();
    void removeAsked();

private:
    void addTuning(const models::Tuning &tuning, bool isSimulated, QHBoxLayout *buttons);
};

} // namespace tandem
