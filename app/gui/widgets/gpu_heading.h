#pragma once

#include "app/gui/widgets/widgets.h"
#include "core/gpu/gpu.h"

namespace tandem {

/// A GPU's number, kind and memory, in plain words.
[[nodiscard]] QString gpuFacts(const Gpu &gpu);

/// A GPU's icon, its name, and those facts.
class GpuHeading : public QWidget {
    Q_OBJECT
public:
    GpuHeading();
    void setGpu(const Gpu &gpu);

private:
    IconTile *m_icon = new IconTile(look::Icon::Card);
    Label *m_name = new Label({}, Label::Role::Strong);
    Label *m_facts = new Label({}, Label::Role::Quiet);
};

} // namespace tandem
