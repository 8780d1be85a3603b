#pragma once

#include "core/base/result.h"
#include "core/env/environment.h"
#include "core/host/windows/win32.h"

#include <QStringList>

namespace tandem::win32 {

/// An open registry key. One that could not be opened reads as empty.
class RegistryKey {
public:
    RegistryKey(HKEY root, const QString &path, REGSAM access = KEY_READ | KEY_WOW64_64KEY);
    ~RegistryKey();
    Q_DISABLE_COPY_MOVE(RegistryKey)

    [[nodiscard]] QString text(const QString &name) const;
    /// A DWORD, a QWORD, or either stored as bytes, as some drivers do; zero when absent.
    [[nodiscard]] qint64 number(const QString &name) const;
    [[nodiscard]] QStringList subkeys() const;

    /// Every value, raw. A key that does not exist has none; any other failure is an error, never an empty list.
    Result<Variables> variables() const;
    /// Writes or deletes a value, and flushes the key to the disk.
    Result<> write(const QString &name, const MaybeValue &value);

private:
    LSTATUS read(const QString &name, DWORD &type, QByteArray &data) const;

    QString m_path;
    HKEY m_key = nullptr;
    LSTATUS m_status;
};

} // namespace tandem::win32
