#include "core/fetch/download_meter.h"

#include "core/base/contexts.h"
#include "core/base/finding.h"

namespace tandem {
namespace {

constexpr qint64 reportMilliseconds = 250;
constexpr qsizetype keptSamples = 32;

} // namespace

void DownloadMeter::update(qint64 done, qint64 total, const Task &task) {
    const qint64 now = m_clock.elapsed();
    if (!m_samples.isEmpty() && now - m_samples.last().milliseconds < reportMilliseconds)
        return;
    if (!m_samples.isEmpty() && done < m_samples.last().done)
        m_samples.clear();
    m_samples += Sample{now, done};
    if (m_samples.size() > keptSamples)
        m_samples.removeFirst();
    const Sample &first = m_samples.first();
    const Progress progress =
        describe(done, total, (done - first.done) * 1000 / std::max<qint64>(now - first.milliseconds, 1));
    task.report(progress.phase, progress.thousandths);
}

Progress DownloadMeter::describe(qint64 done, qint64 total, qint64 bytesPerSecond) {
    if (total <= 0)
        return {InstallerText::tr("Downloading: %1 at %2/s").arg(formatBytes(done), formatBytes(bytesPerSecond)), 0};
    const auto thousandths = static_cast<int>(std::min(done, total) * 1000 / total);
    if (bytesPerSecond <= 0)
        return {InstallerText::tr("Downloading: %1 of %2").arg(formatBytes(done), formatBytes(total)), thousandths};
    const qint64 seconds = std::max<qint64>(total - done, 0) / bytesPerSecond + 1;
    const QString sentence = seconds < 90 ? InstallerText::tr("Downloading: %1 of %2 at %3/s, about %4 s left")
                                          : InstallerText::tr("Downloading: %1 of %2 at %3/s, about %4 min left");
    return {sentence.arg(formatBytes(done), formatBytes(total), formatBytes(bytesPerSecond),
                         QString::number(seconds < 90 ? seconds : (seconds + 30) / 60)),
            thousandths};
}

} // namespace tandem
