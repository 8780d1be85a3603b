// Lists 10 apps and then 100, and fills the Apps page with the 100. The exit status is 1 if a figure misses its target.
#include "app/gui/apps/apps_panel.h"
#include "app/gui/look/look.h"
#include "core/apps/find.h"
#include "tests/apps/support.h"
#include "tests/gui/driver.h"

#include <QApplication>
#include <QElapsedTimer>

#include <cstdio>

namespace tandem {
namespace {

constexpr double mostTimesAsLong = 12;
constexpr qint64 longestStallMilliseconds = 100;

// Each has as many packages as a real one.
void addApps(const Pc &pc, int from, int to) {
    QStringList packages{"torch 2.9.1+cpu"};
    for (int i = 0; i < 100; ++i)
        packages += "package" + QString::number(i) + " 1.0";
    for (int i = from; i < to; ++i) {
        const QString folder = "D:\\ComfyUI " + QString::number(i);
        putFiles(pc, folder, comfyFiles);
        putVenv(pc, folder + "\\venv", packages);
    }
}

double bestListing(const Pc &pc) {
    qint64 best = std::numeric_limits<qint64>::max();
    qsizetype count = 0;
    for (int round = 0; round < 7; ++round) {
        QElapsedTimer timer;
        timer.start();
        count = apps::findApps(pc.host(), {}).apps.size();
        best = std::min(best, timer.nsecsElapsed());
    }
    std::printf("%lld apps: %.1f ms\n", static_cast<long long>(count), static_cast<double>(best) / 1e6);
    return static_cast<double>(best);
}

qint64 longestStall(const Pc &pc) {
    Driver ui(pc);
    if (!ui.click(ui.button("apps")))
        return -1;
    QCoreApplication::processEvents();
    qint64 longest = 0;
    QElapsedTimer gap;
    QTimer ticker;
    QEventLoop loop;
    QObject::connect(&ticker, &QTimer::timeout, [&] {
        longest = std::max(longest, gap.restart());
        if (!ui.window().wizard().worker().isBusy() && !ui.window().findChild<AppsPanel *>()->isFilling())
            QTimer::singleShot(500, &loop, &QEventLoop::quit);
    });
    gap.start();
    ticker.start(1);
    loop.exec();
    return shown<AppCard>(ui.top()).size() == 100 ? longest : -1;
}

} // namespace
} // namespace tandem

int main(int argc, char **argv) {
    using namespace tandem;
    const QApplication application(argc, argv);
    look::apply();
    const Pc pc("7900xtx-r9700");
    addApps(pc, 0, 10);
    const double few = bestListing(pc);
    addApps(pc, 10, 100);
    const double ratio = bestListing(pc) / few;
    const qint64 stall = longestStall(pc);
    std::printf("%.1f times as long; the window's longest stall was %lld ms\n", ratio, static_cast<long long>(stall));
    return ratio <= mostTimesAsLong && stall >= 0 && stall <= longestStallMilliseconds ? 0 : 1;
}
