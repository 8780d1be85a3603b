#pragma once

#include "core/base/task.h"
#include "core/host/console.h"

#include <QElapsedTimer>

#include <mutex>
#include <thread>

namespace tandem::cli {

enum class Style { Strong = 1, Faint = 2, Red = 31, Green = 32, Yellow = 33 };

/// One line of at most `cells`: a bar, and the phase. Where nobody knows how far it is, the bar moves with `frame`.
[[nodiscard]] QString progressLine(const Progress &progress, qint64 frame, qsizetype cells);

/// The two streams, with the progress bar that stays below their text. Safe on any thread.
class Screen {
public:
    Screen();

    /// The cells that a line may take; 0 in a file or a pipe.
    [[nodiscard]] static qsizetype columns(console::Stream stream);
    /// Whether a line can be drawn over there.
    [[nodiscard]] bool canRedraw(console::Stream stream) const;
    [[nodiscard]] QString styled(console::Stream stream, const QString &text, Style style) const;

    void write(console::Stream stream, const QString &text);
    /// The bar keeps moving on standard error until endProgress(). Once `stop` is requested, it says so.
    void showProgress(const Progress &progress, const std::stop_token &stop);
    void endProgress();

private:
    void draw();
    void erase();
    void keepDrawing(const std::stop_token &ending);

    bool m_isDumb;
    bool m_wantsColours;
    std::unique_ptr<native::Guard> m_colours;
    std::mutex m_mutex;
    std::optional<Progress> m_progress;
    std::stop_token m_stop;
    qsizetype m_drawnCells = 0;
    QElapsedTimer m_clock;
    std::jthread m_drawer; ///< Last, so that it ends first.
};

} // namespace tandem::cli
