#pragma once

#include "core/gpu/gpu.h"

/// What tandem-probe reports, as values. docs/dev/probe.md lists the events.
namespace tandem {

struct Comparison {
    qint64 elements = 0;
    qint64 wrong = 0;
    QString detail;

    [[nodiscard]] bool isRight() const { return elements > 0 && wrong == 0; }
};

/// One check of one GPU.
struct ProbeCheck {
    QString check;
    QString pci;
    Comparison result;
    double rate = 0;
    double copyRate = 0;
};

/// How one GPU reaches another.
struct GpuPair {
    QString from;
    QString to;
    bool canAccess = false;
    QString enableStatus;
    std::optional<int> linkType;
    std::optional<int> hops;
    std::optional<int> weight;
    std::optional<bool> atomics;
    Comparison runtimeCopy;
    Comparison stagedCopy;
    Comparison busyCopy; ///< By the runtime, while the sender was still writing the data.

    [[nodiscard]] bool copiesTooSoon() const { return runtimeCopy.isRight() && busyCopy.wrong > 0; }
    [[nodiscard]] bool isEnabled() const { return enableStatus == u"hipSuccess"; }
    [[nodiscard]] bool isDirect() const { return canAccess && isEnabled(); }
};

/// Stands for the host where a PCI address is expected.
inline const QString hostEnd = QStringLiteral("host");

struct CopyFigure {
    QString from;
    QString to;
    QString route; ///< direct, runtime or tandem.
    QString kind;  ///< one-way, two-way or latency.
    qint64 bytes = 0;
    qint64 chunk = 0;
    double seconds = 0;
    Comparison result;

    /// A two-way figure is the sum of both directions.
    [[nodiscard]] double gigabytesPerSecond() const;
};

struct ProbeEvents {
    QString stage;
    QString check; ///< The last one that began.
    QString pci;   ///< The GPU that it was at, if only one.
    QString loadedPath;
    QList<HipDevice> devices;
    QList<ProbeCheck> checks;
    QList<GpuPair> pairs;
    QList<CopyFigure> figures;
    int thousandths = -1;
    std::optional<int> errorCode;
    QString error;
    bool done = false;

    /// Ignores a line that is no event, because a runtime may print lines of its own.
    void read(const QString &line);
    [[nodiscard]] bool foundWrongData() const;
};

} // namespace tandem
