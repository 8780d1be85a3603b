#include "app/cli/screen.h"

#include "app/cli/cli_text.h"
#include "app/cli/text_layout.h"

#include <condition_variable>

namespace tandem::cli {
namespace {

using console::Stream;

constexpr std::chrono::milliseconds frameTime{120};
constexpr qsizetype roomForWideBar = 90;
constexpr qsizetype runnerCells = 3;
// A terminal echoes Ctrl+C as "^C" after the bar.
constexpr qsizetype echoCells = 2;

} // namespace

// In ASCII, because a Chinese, Japanese or Korean console may give block characters two cells.
QString progressLine(const Progress &progress, qint64 frame, qsizetype cells) {
    const qsizetype length = cells >= roomForWideBar ? 20 : 10;
    QString line;
    if (progress.thousandths < 0) {
        const qsizetype way = length - runnerCells;
        const QString runner = spaces(way - std::abs(frame % (2 * way) - way)) + QString(runnerCells, u'=');
        line = "  [" + padded(runner, length) + "] ";
    } else {
        const int thousandths = std::min(progress.thousandths, 1000);
        line = "  [" + padded(QString(length * thousandths / 1000, u'#'), length) + "] " +
               QString::number(thousandths / 10).rightJustified(3) + "% ";
    }
    line += progress.phase.simplified();
    return cellsOf(line) <= cells ? line : clipped(clipped(line, cells - 3) + "...", cells);
}

Screen::Screen()
    : m_isDumb(qgetenv("TERM") == "dumb"), m_wantsColours(!m_isDumb && qEnvironmentVariableIsEmpty("NO_COLOR")),
      m_colours(m_wantsColours ? console::allowColours() : nullptr) {
    m_clock.start();
}

qsizetype Screen::columns(Stream stream) {
    // A Windows console may start a new line as soon as its last cell is written.
    return std::max(console::terminalOf(stream).columns - 1, 0);
}

bool Screen::canRedraw(Stream stream) const {
    return !m_isDumb && columns(stream) > 0;
}

QString Screen::styled(Stream stream, const QString &text, Style style) const {
    if (!m_wantsColours || !console::terminalOf(stream).hasColours)
        return text;
    return "\x1b[" + QString::number(static_cast<int>(style)) + u'm' + text + "\x1b[0m";
}

void Screen::write(Stream stream, const QString &text) {
    const std::lock_guard lock(m_mutex);
    // The next frame brings the bar back, so a flood of lines does not pay for it.
    erase();
    console::write(stream, text);
}

void Screen::showProgress(const Progress &progress, const std::stop_token &stop) {
    const std::lock_guard lock(m_mutex);
    m_progress = progress;
    m_stop = stop;
    draw();
    if (!m_drawer.joinable())
        m_drawer = std::jthread([this](const std::stop_token &ending) { keepDrawing(ending); });
}

void Screen::endProgress() {
    const std::lock_guard lock(m_mutex);
    m_progress.reset();
    erase();
}

void Screen::draw() {
    if (!m_progress)
        return;
    const qsizetype room = columns(Stream::Errors) - echoCells;
    const QString line = progressLine(m_stop.stop_requested() ? Progress{Text::tr("Cancelling")} : *m_progress,
                                      m_clock.elapsed() / frameTime.count(), room);
    const qsizetype stale = m_drawnCells + (m_stop.stop_requested() ? echoCells : 0);
    console::write(Stream::Errors, u'\r' + padded(line, std::min(stale, room)));
    m_drawnCells = std::max(cellsOf(line), std::min(stale, room));
}

void Screen::erase() {
    if (const qsizetype cells = std::exchange(m_drawnCells, 0); cells > 0)
        console::write(Stream::Errors, u'\r' + spaces(std::min(cells + echoCells, columns(Stream::Errors))) + u'\r');
}

void Screen::keepDrawing(const std::stop_token &ending) {
    std::condition_variable_any pause;
    std::unique_lock lock(m_mutex);
    while (!pause.wait_for(lock, ending, frameTime, [&] { return ending.stop_requested(); }))
        draw();
}

} // namespace tandem::cli
