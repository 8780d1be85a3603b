#pragma once

#include "core/packages/companions.h"
#include "core/packages/index.h"

namespace tandem {

/// What one index has for some GPUs.
class Offer {
public:
    /// Reads the pages, side by side. Fails with `wrong-package-index` unless some version has all that is wished for.
    static Result<Offer> read(const Host &host, const QString &index, const QStringList &archs, const Wishes &wishes,
                              const Task &task);

    /// The newest first.
    [[nodiscard]] const QStringList &versions() const { return m_versions; }
    /// For one of versions(); none if no torch for it has both companions.
    /// The wheels' sizes are there only if the index lists them.
    [[nodiscard]] std::optional<Release> release(const Host &host, const QString &version, const Task &task) const;

private:
    Offer(QString index, QStringList archs, Wishes wishes);
    Result<> list(const Host &host, const QStringList &packages, const Task &task);
    [[nodiscard]] QStringList versionsOf(const QString &package, const QVersionNumber &python) const;
    [[nodiscard]] QStringList rocmPackages() const;
    /// The wheels of a PyTorch package that are built for a ROCm, the preferred version first.
    [[nodiscard]] QList<CompanionWheel> builtFor(const QString &package, const QString &rocm,
                                                 const QVersionNumber &python) const;
    /// The versions of torch for a ROCm that have kernels for every GPU, if it has both companions in any version.
    [[nodiscard]] QStringList torchesFor(const QString &rocm, const QVersionNumber &python) const;
    /// The versions of torchPackages() that go with a ROCm; empty if there is no whole set.
    [[nodiscard]] QStringList torchSetFor(const Host &host, const QString &rocm, const Task &task) const;
    Result<> findVersions();
    bool addWheel(Release &release, const QString &package, const QString &version, bool isGuess = false) const;
    void addTorch(Release &release, const QStringList &set) const;

    QString m_index;
    QStringList m_archs;
    Wishes m_wishes;
    QString m_family; ///< Set on one of the older indexes, which serve one family each.
    QMap<QString, QList<RemoteFile>> m_files;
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
