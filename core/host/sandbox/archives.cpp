#include "core/host/sandbox/archives.h"

#include <QDir>
#include <QSet>
#include <QtEndian>

#include <array>
#include <numeric>

namespace tandem::sandbox {
namespace {

quint32 crc32(const QByteArray &data) {
    static const std::array<quint32, 256> table = [] {
        std::array<quint32, 256> entries{};
        for (quint32 byte = 0; byte < entries.size(); ++byte) {
            entries[byte] = byte;
            for (int bit = 0; bit < 8; ++bit)
                entries[byte] = (entries[byte] >> 1) ^ ((entries[byte] & 1) != 0 ? 0xedb88320 : 0);
        }
        return entries;
    }();
    quint32 crc = 0xffffffff;
    for (const char byte : data)
        crc = table[(crc ^ static_cast<quint8>(byte)) & 0xff] ^ (crc >> 8);
    return ~crc;
}

template <typename Field>
QByteArray little(qint64 value) {
    QByteArray bytes(sizeof(Field), '\0');
    qToLittleEndian(static_cast<Field>(value), bytes.data());
    return bytes;
}

constexpr auto u16 = little<quint16>;
constexpr auto u32 = little<quint32>;

qint64 modeOf(const PackedFile &file) {
    return file.executable ? 0755 : 0644;
}

} // namespace

QByteArray zipOf(const QList<PackedFile> &files) {
    constexpr int madeOnUnix = 0x0314;
    constexpr int firstOfJanuary1980 = 0x21;
    constexpr qint64 regularFile = 0100000;
    QByteArray entries;
    QByteArray directory;
    for (const PackedFile &file : files) {
        const QByteArray name = file.path.toUtf8();
        // Version needed, flags, method (stored), time, date, checksum, both sizes, name length, extra length.
        const QByteArray common = u16(20) + u16(0) + u16(0) + u16(0) + u16(firstOfJanuary1980) +
                                  u32(crc32(file.content)) + u32(file.content.size()) + u32(file.content.size()) +
                                  u16(name.size()) + u16(0);
        directory += "PK\1\2" + u16(madeOnUnix) + common + u16(0) + u16(0) + u16(0) +
                     u32((regularFile | modeOf(file)) << 16) + u32(entries.size()) + name;
        entries += "PK\3\4" + common + name + file.content;
    }
    return entries + directory + "PK\5\6" + u32(0) + u16(files.size()) + u16(files.size()) + u32(directory.size()) +
           u32(entries.size()) + u16(0);
}

QByteArray tarOf(const QList<PackedFile> &files) {
    constexpr qsizetype block = 512;
    constexpr qsizetype checksumOffset = 148;
    const auto octal = [](qint64 value, int width) {
        return QByteArray::number(value, 8).rightJustified(width - 1, '0') + '\0';
    };
    QByteArray tar;
    for (const PackedFile &file : files) {
        // Name, mode, owner, group, size, time, checksum (blank while it is summed), type.
        QByteArray header = file.path.toUtf8().leftJustified(100, '\0') + octal(modeOf(file), 8) + octal(0, 8) +
                            octal(0, 8) + octal(file.content.size(), 12) + octal(0, 12) + QByteArray(8, ' ') + '0';
        header.replace(checksumOffset, 7, octal(std::accumulate(header.cbegin(), header.cend(), 0), 7));
        tar += header.leftJustified(block, '\0');
        tar += file.content.leftJustified((file.content.size() + block - 1) / block * block, '\0');
    }
    return tar + QByteArray(2 * block, '\0');
}

QByteArray gzipOf(const QByteArray &data) {
    // qCompress() gives a length and zlib's header before the deflated data, and zlib's checksum after it.
    const QByteArray deflated = qCompress(data).mid(6).chopped(4);
    return QByteArray::fromHex("1f8b08000000000000ff") + deflated + u32(crc32(data)) + u32(data.size());
}

Result<> unpack(const QList<PackedFile> &files, const QString &nativeFolder) {
    QSet<QString> folders;
    for (const PackedFile &packed : files) {
        QFile file(nativeFolder + u'/' + packed.path);
        if (const QString folder = QFileInfo(file).absolutePath(); !folders.contains(folder)) {
            QDir().mkpath(folder);
            folders += folder;
        }
        if (!file.open(QIODevice::WriteOnly) || file.write(packed.content) != packed.content.size() || !file.flush())
            return Finding::fail("write-failed", {file.fileName(), file.errorString()});
        if (packed.executable)
            file.setPermissions(file.permissions() | QFile::ExeOwner);
    }
    return {};
}

} // namespace tandem::sandbox
