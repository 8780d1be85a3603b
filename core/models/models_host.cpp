#include "core/models/models_host.h"

#include "core/host/native.h"

#include <QFile>

namespace tandem::models {

qint64 ModelsHost::sizeOfModelFile(const QString &nativePath) const {
    // Hugging Face's cache holds links, and on Windows only an open file gives its target's size.
    QFile file(nativePath);
    return file.open(QIODevice::ReadOnly) ? file.size() : 0;
}

qint64 ModelsHost::memoryForModels() const {
    return native::freeMemory();
}

const ModelsHost &modelsHostOf(const Host &host) {
    static const ModelsHost real;
    const auto *own = dynamic_cast<const ModelsHost *>(&host);
    return own ? *own : real;
}

} // namespace tandem::models
