#include "core/sandbox/archives.h"

#include "core/host/findings.h"

#include <QDir>
#include <QSet>

#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <stdexcept>

namespace tandem::sandbox {
namespace {

la_ssize_t appendTo(archive *, void *bytes, const void *piece, size_t size) {
    static_cast<QByteArray *>(bytes)->append(static_cast<const char *>(piece), static_cast<qsizetype>(size));
    return static_cast<la_ssize_t>(size);
}

// No time goes in, so that the same files give the same bytes.
QByteArray packed(const QList<PackedFile> &files, int format, int filter, const char *options) {
    QByteArray bytes;
    const std::unique_ptr<archive, decltype(&archive_write_free)> writer(archive_write_new(), archive_write_free);
    const auto check = [&writer](la_ssize_t status) {
        if (status < ARCHIVE_WARN)
            throw std::runtime_error("libarchive: error " + std::to_string(archive_errno(writer.get())));
    };
    check(archive_write_set_format(writer.get(), format));
    check(archive_write_add_filter(writer.get(), filter));
    check(archive_write_set_options(writer.get(), options));
    check(archive_write_set_bytes_per_block(writer.get(), 0));
    check(archive_write_open(writer.get(), &bytes, nullptr, appendTo, nullptr));
    for (const PackedFile &file : files) {
        const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                  archive_entry_free);
        archive_entry_set_pathname(entry.get(), file.path.toLatin1().constData());
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_entry_set_perm(entry.get(), file.executable ? 0755 : 0644);
        archive_entry_set_size(entry.get(), file.content.size());
        check(archive_write_header(writer.get(), entry.get()));
        check(archive_write_data(writer.get(), file.content.constData(), static_cast<size_t>(file.content.size())));
    }
    check(archive_write_close(writer.get()));
    return bytes;
}

} // namespace

QByteArray zipOf(const QList<PackedFile> &files) {
    return packed(files, ARCHIVE_FORMAT_ZIP, ARCHIVE_FILTER_NONE, "zip:compression=store");
}

QByteArray tarOf(const QList<PackedFile> &files) {
    return packed(files, ARCHIVE_FORMAT_TAR_USTAR, ARCHIVE_FILTER_NONE, "");
}

QByteArray tarGzOf(const QList<PackedFile> &files) {
    return packed(files, ARCHIVE_FORMAT_TAR_USTAR, ARCHIVE_FILTER_GZIP, "gzip:!timestamp");
}

Result<> unpack(const QList<PackedFile> &files, const QString &nativeFolder) {
    QSet<QString> folders;
    for (const PackedFile &one : files) {
        QFile file(nativeFolder + u'/' + one.path);
        if (const QString folder = QFileInfo(file).absolutePath(); !folders.contains(folder)) {
            QDir().mkpath(folder);
            folders += folder;
        }
        if (!file.open(QIODevice::WriteOnly) || file.write(one.content) != one.content.size() || !file.flush())
            return Finding::fail(kinds::writeFailed, {file.fileName(), file.errorString()});
        if (one.executable)
            file.setPermissions(file.permissions() | QFile::ExeOwner);
    }
    return {};
}

} // namespace tandem::sandbox
