#pragma once

#include "core/python/companions.h"
#include "core/python/index.h"

#include <QHash>
#include <QSet>

namespace tandem {

/// What one index has for some GPUs.
class IndexContents {
public:
    /// Reads the pages, side by side. Fails with `wrong-package-index` unless some version has all that is wished for.
    static Result<IndexContents> read(const Host &host, const QString &index, const QStringList &archs,
                                      const ReleaseQuery &query, const Task &task);

    /// The newest first.
    [[nodiscard]] const QStringList &versions() const { return m_versions; }
    /// For one of versions(); none if no torch for it has both companions.
    /// The wheels' sizes are there only if the index lists them.
    [[nodiscard]] std::optional<Release> release(const Host &host, const QString &version, const Task &task) const;

private:
    /// One package's files, sorted once so that no question about a version has to go through them.
    struct Page {
        bool isListed = false;            ///< It has files, for whatever platform.
        QHash<QString, RemoteFile> files; ///< Those for this platform and Python, by version.
        QHash<QString, QStringList>
            builds; ///< Their versions by the ROCm that they are built for, the preferred first.
        QSet<QString> rocmsForAnyPython;
    };

    IndexContents(QString index, QStringList archs, ReleaseQuery query);
    Result<> list(const Host &host, const QStringList &packages, const Task &task);
    Result<Page> readPage(const Host &host, const QString &package, const Task &task) const;
    [[nodiscard]] QStringList rocmPackages() const;
    [[nodiscard]] QStringList torchDevicePackages() const;
    /// The versions of torch for a ROCm that have kernels for every GPU, if it has both companions in any version.
    [[nodiscard]] QStringList torchesFor(const QString &rocm) const;
    /// The versions of torchPackages() that go with a ROCm; empty if there is no whole set.
    [[nodiscard]] QStringList torchSetFor(const Host &host, const QString &rocm, const Task &task) const;
    Result<> findVersions();
    bool addWheel(Release &release, const QString &package, const QString &version, bool isGuess = false) const;
    void addTorch(Release &release, const QStringList &set) const;

    QString m_index;
    QStringList m_archs;
    ReleaseQuery m_query;
    QString m_family; ///< Set on one of the older indexes, which serve one family each.
    QHash<QString, Page> m_pages;
    QStringList m_versions;
};

/// The one family of the architectures on AMD's older indexes; empty if they are of several, or unknown.
[[nodiscard]] QString familyOf(const QStringList &archs);
/// Such as "torch[device-gfx1100]==2.14.0+rocm10.1.0".
[[nodiscard]] QString requirementOf(const QString &package, QStringList extras, const QStringList &archs,
                                    const QString &version);
/// `versions` are those of torchPackages().
[[nodiscard]] QStringList torchRequirements(const QStringList &archs, const QStringList &versions);

} // namespace tandem
