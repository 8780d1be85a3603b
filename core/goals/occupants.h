#pragma once

#include "core/machine/machine.h"

namespace tandem {

/// Says which of the user's apps and models run on each GPU. Its functions block.
class OccupantFinder {
public:
    /// Looks for the apps and for Ollama, once. `machine` needs Part::Runtimes.
    OccupantFinder(const Host &host, Machine machine, const Task &task);
    /// Their names, by the PCI address of the GPU.
    [[nodiscard]] QMap<QString, QStringList> find(const Task &task) const;

private:
    const Host &m_host;
    Machine m_machine;
    QString m_ollama; ///< The path of its program.
};

} // namespace tandem
