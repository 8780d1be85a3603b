#include "core/host/windows/registry.h"

#include "core/host/findings.h"

#include <vector>

namespace tandem::win32 {
namespace {

// The longest names that the registry allows, with their terminators.
constexpr DWORD valueNameCapacity = 16384;
constexpr DWORD keyNameCapacity = 256;

StoredValue storedValue(DWORD type, const QByteArray &data) {
    if (type != REG_SZ && type != REG_EXPAND_SZ)
        return {StoredValue::Type::Other, {}};
    QString text(reinterpret_cast<const QChar *>(data.constData()), data.size() / 2);
    // The terminator may be missing or doubled.
    while (text.endsWith(QChar::Null))
        text.chop(1);
    return {type == REG_SZ ? StoredValue::Type::String : StoredValue::Type::Expand, text};
}

} // namespace

RegistryKey::RegistryKey(HKEY root, const QString &path, REGSAM access)
    : m_path((root == HKEY_CURRENT_USER ? "HKCU\\" : "HKLM\\") + path),
      m_status((access & KEY_SET_VALUE) != 0
                   ? RegCreateKeyExW(root, wide(path), 0, nullptr, 0, access, nullptr, &m_key, nullptr)
                   : RegOpenKeyExW(root, wide(path), 0, access, &m_key)) {}

RegistryKey::~RegistryKey() {
    if (m_status == ERROR_SUCCESS)
        RegCloseKey(m_key);
}

LSTATUS RegistryKey::read(const QString &name, DWORD &type, QByteArray &data) const {
    if (m_status != ERROR_SUCCESS)
        return m_status;
    DWORD size = 512;
    LSTATUS status = ERROR_MORE_DATA;
    while (status == ERROR_MORE_DATA) {
        data.resize(size);
        status = RegQueryValueExW(m_key, wide(name), nullptr, &type, reinterpret_cast<BYTE *>(data.data()), &size);
    }
    data.resize(status == ERROR_SUCCESS ? size : 0);
    return status;
}

QString RegistryKey::text(const QString &name) const {
    DWORD type = REG_NONE;
    QByteArray data;
    // Some programs store their whole buffer, with whatever follows the terminator.
    return read(name, type, data) == ERROR_SUCCESS ? storedValue(type, data).text.section(QChar::Null, 0, 0)
                                                   : QString();
}

qint64 RegistryKey::number(const QString &name) const {
    DWORD type = REG_NONE;
    QByteArray data;
    qint64 value = 0;
    if (read(name, type, data) == ERROR_SUCCESS && (type == REG_DWORD || type == REG_QWORD || type == REG_BINARY))
        memcpy(&value, data.constData(), std::min<size_t>(data.size(), sizeof(value)));
    return value;
}

QStringList RegistryKey::subkeys() const {
    QStringList names;
    for (DWORD index = 0; m_status == ERROR_SUCCESS; ++index) {
        wchar_t name[keyNameCapacity];
        DWORD size = keyNameCapacity;
        if (RegEnumKeyExW(m_key, index, name, &size, nullptr, nullptr, nullptr, nullptr) != ERROR_SUCCESS)
            break;
        names += QString::fromWCharArray(name, size);
    }
    return names;
}

Result<Variables> RegistryKey::variables() const {
    Variables variables;
    if (m_status == ERROR_FILE_NOT_FOUND)
        return variables;
    std::vector<wchar_t> buffer(valueNameCapacity);
    LSTATUS status = m_status;
    for (DWORD index = 0; status == ERROR_SUCCESS; ++index) {
        DWORD size = valueNameCapacity;
        status = RegEnumValueW(m_key, index, buffer.data(), &size, nullptr, nullptr, nullptr, nullptr);
        if (status != ERROR_SUCCESS || size == 0)
            continue;
        const QString name = QString::fromWCharArray(buffer.data(), size);
        DWORD type = REG_NONE;
        QByteArray data;
        status = read(name, type, data);
        variables.set(name, storedValue(type, data));
    }
    if (status != ERROR_NO_MORE_ITEMS)
        return Finding::fail(kinds::registryUnreadable, {m_path}, errorText(status));
    return variables;
}

Result<> RegistryKey::write(const QString &name, const MaybeValue &value) {
    LSTATUS status = m_status;
    if (status == ERROR_SUCCESS && value) {
        status = RegSetValueExW(m_key, wide(name), 0, value->type == StoredValue::Type::Expand ? REG_EXPAND_SZ : REG_SZ,
                                reinterpret_cast<const BYTE *>(value->text.utf16()),
                                static_cast<DWORD>((value->text.size() + 1) * sizeof(wchar_t)));
    } else if (status == ERROR_SUCCESS) {
        status = RegDeleteValueW(m_key, wide(name));
        if (status == ERROR_FILE_NOT_FOUND)
            status = ERROR_SUCCESS;
    }
    // The journal will soon say that this write happened, so it must survive a power cut as the journal does.
    if (status == ERROR_SUCCESS)
        status = RegFlushKey(m_key);
    if (status != ERROR_SUCCESS)
        return Finding::fail(kinds::writeFailed, {m_path + u'\\' + name, errorText(status)});
    return {};
}

} // namespace tandem::win32
