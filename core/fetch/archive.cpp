#include "core/fetch/archive.h"

#include "core/fetch/findings.h"
#include "core/host/files.h"

#include <QDir>

#include <archive.h>
#include <archive_entry.h>

namespace tandem {
namespace {

constexpr qint64 blockBytes = qint64{256} * 1024;

// It reads through QFile, so that every file name works on every platform.
class Reader {
public:
    explicit Reader(const QString &path) : m_file(path) {
        archive *handle = m_handle.get();
        // Going by the directory at its end, as pip does, shows a zip that was cut short.
        archive_read_support_format_zip_seekable(handle);
        archive_read_support_format_tar(handle);
        archive_read_support_filter_gzip(handle);
        archive_read_set_callback_data(handle, this);
        archive_read_set_read_callback(handle, read);
        archive_read_set_seek_callback(handle, seek);
        archive_read_set_skip_callback(handle, skip);
        m_isSound =
            m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) && archive_read_open1(handle) == ARCHIVE_OK;
    }

    /// Null at the end, and after a fault.
    archive_entry *next() {
        archive_entry *entry = nullptr;
        const int status = m_isSound ? archive_read_next_header(m_handle.get(), &entry) : ARCHIVE_FATAL;
        // A warning is about a name that the locale cannot spell.
        m_isSound = status >= ARCHIVE_WARN;
        return m_isSound && status != ARCHIVE_EOF ? entry : nullptr;
    }

    /// Empty at the end of the member, and after a fault.
    QByteArrayView piece() {
        const la_ssize_t size = archive_read_data(m_handle.get(), m_output.data(), blockBytes);
        m_isSound = size >= 0;
        return {m_output.constData(), std::max<qsizetype>(size, 0)};
    }

    Result<> outcome(const Task &task) const {
        if (task.isCancelled())
            return Finding::cancelled();
        if (m_isSound)
            return {};
        return Finding::fail(kinds::downloadDamaged, {QFileInfo(m_file).fileName()},
                             m_file.isOpen() ? QString::fromLocal8Bit(archive_error_string(m_handle.get())).trimmed()
                                             : m_file.errorString());
    }

private:
    static la_ssize_t read(archive *, void *self, const void **data) {
        auto &reader = *static_cast<Reader *>(self);
        *data = reader.m_input.constData();
        return reader.m_file.read(reader.m_input.data(), reader.m_input.size());
    }

    static la_int64_t seek(archive *, void *self, la_int64_t offset, int origin) {
        QFile &file = static_cast<Reader *>(self)->m_file;
        const qint64 target = offset + (origin == SEEK_SET ? 0 : origin == SEEK_CUR ? file.pos() : file.size());
        return target >= 0 && file.seek(target) ? target : ARCHIVE_FATAL;
    }

    static la_int64_t skip(archive *, void *self, la_int64_t count) {
        QFile &file = static_cast<Reader *>(self)->m_file;
        return file.pos() + count <= file.size() && file.seek(file.pos() + count) ? count : 0;
    }

    QFile m_file;
    QByteArray m_input{blockBytes / 4, Qt::Uninitialized};
    QByteArray m_output{blockBytes, Qt::Uninitialized};
    std::unique_ptr<archive, decltype(&archive_read_free)> m_handle{archive_read_new(), archive_read_free};
    bool m_isSound = false;
};

QString nameOf(archive_entry *entry) {
    const wchar_t *name = archive_entry_pathname_w(entry);
    return name ? QString::fromWCharArray(name) : QString::fromUtf8(archive_entry_pathname(entry));
}

bool staysInside(const QString &name) {
    return !name.isEmpty() && !name.startsWith(u'/') && !name.contains(u'\\') && !name.contains(u':') &&
           !name.split(u'/').contains("..");
}

Result<> writeMember(Reader &reader, archive_entry *entry, const QString &path) {
    QFile file(path);
    QDir().mkpath(QFileInfo(path).absolutePath());
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return writeFailureOf(file);
    for (QByteArrayView piece; !(piece = reader.piece()).isEmpty();) {
        if (file.write(piece.data(), piece.size()) != piece.size())
            return writeFailureOf(file);
    }
    if ((archive_entry_perm(entry) & 0100) != 0)
        file.setPermissions(file.permissions() | QFile::ExeOwner);
    return {};
}

} // namespace

Result<> checkArchive(const QString &file, const Task &task) {
    Reader reader(file);
    int members = 0;
    for (; !task.isCancelled() && reader.next(); ++members) {
        while (!task.isCancelled() && !reader.piece().isEmpty()) {
        }
    }
    // A file of zeros reads as an empty tar.
    if (members == 0 && reader.outcome(task))
        return Finding::fail(kinds::downloadDamaged, {QFileInfo(file).fileName()}, "it is empty");
    return reader.outcome(task);
}

qint64 installedBytesOf(const QString &wheel) {
    Reader reader(wheel);
    qint64 bytes = 0;
    while (archive_entry *entry = reader.next())
        bytes += archive_entry_size(entry) * (nameOf(entry).endsWith(".tar") ? 2 : 1);
    return bytes;
}

QByteArray metadataOf(const QString &wheel) {
    Reader reader(wheel);
    while (archive_entry *entry = reader.next()) {
        if (const QString name = nameOf(entry); name.count(u'/') == 1 && name.endsWith(".dist-info/METADATA"))
            return reader.piece().toByteArray();
    }
    return {};
}

Result<> unpackArchive(const QString &file, const QString &folder, const Task &task) {
    Reader reader(file);
    for (archive_entry *entry = nullptr; !task.isCancelled() && (entry = reader.next());) {
        const QString name = nameOf(entry);
        if (!staysInside(name))
            return Finding::fail(kinds::fileNameUnsafe, {QFileInfo(file).fileName()}, name);
        // Builds for Windows hold no links, and without links nothing can lead outside.
        if (archive_entry_filetype(entry) != AE_IFREG)
            continue;
        if (Result<> written = writeMember(reader, entry, folder + u'/' + name); !written)
            return written;
    }
    return reader.outcome(task);
}

} // namespace tandem
