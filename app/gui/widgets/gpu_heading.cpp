#include "app/gui/widgets/gpu_heading.h"

#include "app/gui/look/look.h"

namespace tandem {

QString gpuFacts(const Gpu &gpu) {
    QStringList facts{gpu.number < 0 ? QString() : GpuHeading::tr("GPU %1").arg(gpu.number),
                      gpu.kind == GpuKind::Integrated ? GpuHeading::tr("In the processor")
                                                      : GpuHeading::tr("Graphics card"),
                      gpu.memory > 0 ? formatBytes(gpu.memory) : QString()};
    facts.removeAll(QString());
    return facts.join(QStringLiteral("  ·  "));
}

GpuHeading::GpuHeading() {
    auto *words = makeColumn(look::tight / 2);
    words->addWidget(m_name);
    words->addWidget(m_facts);
    auto *row = makeRow(look::gap + 2, this);
    row->addWidget(m_icon);
    row->addLayout(words, 1);
}

void GpuHeading::setGpu(const Gpu &gpu) {
    m_icon->setIcon(gpu.kind == GpuKind::Integrated ? look::Icon::Chip : look::Icon::Card);
    m_name->setSentence(gpu.name);
    m_facts->setSentence(gpuFacts(gpu));
}

} // namespace tandem
