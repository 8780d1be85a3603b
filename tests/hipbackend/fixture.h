#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace tandem::hip::test {

inline const QString igpuPci = "0000:c5:00.0";
inline const QString dgpuPci = "0000:05:00.0";

/// GPUs for the simulator's JSON file, with these fields changed.
QJsonObject igpu(const QJsonObject &changes = {});
QJsonObject dgpu(const QJsonObject &changes = {});

QJsonObject parseObject(const QByteArray &json);

/// How a program ended, and what it printed.
struct Run {
    int exitCode = 0;
    bool crashed = false;
    QByteArray output;
    QByteArray errors;

    [[nodiscard]] QList<QJsonObject> events(const QString &kind) const;
    /// The only event of this kind, or an empty object.
    [[nodiscard]] QJsonObject event(const QString &kind) const;
    /// Every line in order, as one word: a stage's name, another event's kind, or `?`.
    [[nodiscard]] QString outline() const;
};

/// A simulated stack in a temporary folder whose name has spaces and CJK characters, on a PC with igpu() and dgpu().
/// Its programs are lone copies, as in a sandbox.
class Stack {
public:
    Stack();

    [[nodiscard]] QString root() const;
    /// A file in the stack's `bin`, with native separators.
    [[nodiscard]] QString file(const QString &name) const;
    [[nodiscard]] QString runtime() const { return file("amdhip64_7.dll"); }
    [[nodiscard]] QString compiler() const { return file("hiprtc0701.dll"); }

    void write(const QString &name, const QByteArray &content) const;
    void setPc(const QList<QJsonObject> &gpus, const QStringList &faults = {}) const;
    void setVersion(int major, int minor, int patch) const;
    void useHip5Runtime() const;

    [[nodiscard]] Run probe(const QStringList &arguments) const;
    [[nodiscard]] Run list() const { return probe({"--runtime", runtime()}); }
    [[nodiscard]] Run check(const QString &pci) const { return probe(checkArguments(pci)); }
    [[nodiscard]] QStringList checkArguments(const QString &pci) const;
    [[nodiscard]] Run standIn(const QString &name, const QStringList &arguments = {}) const;

    void startProbe(QProcess &process, const QStringList &arguments) const;

    QProcessEnvironment environment;

private:
    void start(QProcess &process, const QString &name, const QStringList &arguments) const;

    QTemporaryDir m_folder;
};

} // namespace tandem::hip::test
