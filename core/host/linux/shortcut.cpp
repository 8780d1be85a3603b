#include "core/host/shortcut.h"

#include "core/host/files.h"

#include <QSaveFile>

namespace tandem::native {

Result<> saveShortcut(const QString &nativePath, const Shortcut &shortcut) {
    QSaveFile file(nativePath);
    const QByteArray text = (QStringList{shortcut.program} + shortcut.arguments).join(u'\n').toUtf8() + '\n';
    if (!file.open(QIODevice::WriteOnly) || file.write(text) != text.size() || !file.commit())
        return writeFailureOf(file);
    return {};
}

} // namespace tandem::native
