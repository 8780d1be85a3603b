#pragma once

#include "core/gpu/listing/listing.h"
#include "core/logs/explain.h"
#include "tests/support/checks.h"
#include "tests/support/folders.h"

namespace tandem {

struct Sample {
    QString name;
    QString expected;
    QByteArray text;
};

/// The samples in a file under samples/. Each starts with "@@ its name => what it must give".
inline QList<Sample> samplesIn(const QString &file) {
    const QString all = QString::fromUtf8(bytesOf(sourcePath("tests/logs/samples/" + file))).remove(u'\r');
    QList<Sample> samples;
    for (const QString &sample : QString(u'\n' + all).split("\n@@ ").mid(1)) {
        const QString heading = sample.section(u'\n', 0, 0);
        samples += Sample{heading.section(" =>", 0, 0), heading.section(" =>", 1).trimmed(),
                          sample.section(u'\n', 1).toUtf8()};
    }
    return samples;
}

/// The ids of the warnings and failures, sorted; or why the text was refused.
inline QString causesIn(const QByteArray &text) {
    const Result<Explanation> explained = explain({.bytes = text});
    if (!explained)
        return explained.error().id;
    const Findings &findings = explained->findings;
    QStringList ids = QString(idsOf(findings) + u' ' + idsOf(findings, Status::Warn)).split(u' ', Qt::SkipEmptyParts);
    ids.sort();
    return ids.join(u' ');
}

/// "name, arch, kind; ...", with "-" for no architecture; or why the text was refused.
inline QString gpusIn(const QByteArray &text) {
    const Result<QString> lines = readListing({.bytes = text});
    const Result<QList<Gpu>> gpus = lines ? parseListing(*lines) : lines.error();
    if (!gpus)
        return gpus.error().id;
    QStringList found;
    for (const Gpu &gpu : *gpus)
        found += gpu.name + ", " + (gpu.arch.isEmpty() ? "-" : gpu.arch) + ", " + kindId(gpu.kind);
    return found.join("; ");
}

} // namespace tandem
