#include "core/host/windows/health.h"
#include "core/host/windows/win32.h"

#include <QFile>

namespace tandem::win32 {
namespace {

constexpr int mostImports = 512;

// Whatever lies outside the file reads as zeros.
template <typename Record>
Record recordAt(QFile &file, qint64 offset) {
    Record record{};
    const bool isWhole = offset >= 0 && file.seek(offset) &&
                         file.read(reinterpret_cast<char *>(&record), sizeof record) == sizeof record;
    return isWhole ? record : Record{};
}

qint64 offsetOf(DWORD address, const QList<IMAGE_SECTION_HEADER> &sections) {
    for (const IMAGE_SECTION_HEADER &section : sections) {
        if (address >= section.VirtualAddress && address - section.VirtualAddress < section.SizeOfRawData)
            return qint64{section.PointerToRawData} + (address - section.VirtualAddress);
    }
    return -1;
}

QStringList importsOf(const QString &path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    const auto dos = recordAt<IMAGE_DOS_HEADER>(file, 0);
    const auto headers = recordAt<IMAGE_NT_HEADERS64>(file, dos.e_lfanew);
    if (dos.e_magic != IMAGE_DOS_SIGNATURE || headers.Signature != IMAGE_NT_SIGNATURE ||
        headers.OptionalHeader.Magic != IMAGE_NT_OPTIONAL_HDR64_MAGIC)
        return {};
    QList<IMAGE_SECTION_HEADER> sections;
    qint64 place =
        dos.e_lfanew + qint64{offsetof(IMAGE_NT_HEADERS64, OptionalHeader)} + headers.FileHeader.SizeOfOptionalHeader;
    for (int i = 0; i < headers.FileHeader.NumberOfSections; ++i, place += IMAGE_SIZEOF_SECTION_HEADER)
        sections += recordAt<IMAGE_SECTION_HEADER>(file, place);

    QStringList names;
    place = offsetOf(headers.OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress, sections);
    for (; names.size() < mostImports; place += sizeof(IMAGE_IMPORT_DESCRIPTOR)) {
        const qint64 name = offsetOf(recordAt<IMAGE_IMPORT_DESCRIPTOR>(file, place).Name, sections);
        if (name < 0 || !file.seek(name))
            break;
        names += QString::fromLatin1(file.read(MAX_PATH).constData());
    }
    return names;
}

QString versionOf(const QString &path) {
    DWORD unused = 0;
    const DWORD size = GetFileVersionInfoSizeW(wide(path), &unused);
    QByteArray block(static_cast<qsizetype>(size), '\0');
    VS_FIXEDFILEINFO *info = nullptr;
    UINT length = 0;
    if (size == 0 || !GetFileVersionInfoW(wide(path), 0, size, block.data()) ||
        !VerQueryValueW(block.data(), L"\\", reinterpret_cast<void **>(&info), &length) || length < sizeof *info)
        return {};
    return QString::asprintf("%u.%u.%u.%u", HIWORD(info->dwFileVersionMS), LOWORD(info->dwFileVersionMS),
                             HIWORD(info->dwFileVersionLS), LOWORD(info->dwFileVersionLS));
}

} // namespace

LibraryFacts readLibrary(const QString &path) {
    return {versionOf(path), importsOf(path)};
}

} // namespace tandem::win32
