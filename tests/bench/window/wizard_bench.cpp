// The parts of tests/bench/window.py that need the inside of the window. Each prints lines of "name value".
#include "app/gui/look/look.h"
#include "core/base/log.h"
#include "core/gpu/probe_client.h"
#include "core/python/python.h"
#include "core/setup/look_ahead.h"
#include "tests/gui/driver.h"

#include <QApplication>
#include <QElapsedTimer>

#include <iostream>

using namespace tandem;

namespace {

double millisecondsOf(const std::function<void()> &work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Each check by itself, and then pre-flight with detection as the wizard runs them.
void timeOpening(const Host &host) {
    const Machine machine = *survey(host, {}, Part::Pythons, {});
    double slowest = std::max(millisecondsOf([&] { std::ignore = host.system({}); }),
                              millisecondsOf([&] { std::ignore = host.devices(); }));
    for (const Python &python : *machine.pythons)
        slowest = std::max(slowest, millisecondsOf([&] { std::ignore = askPython(host, python.path, {}); }));
    for (Stack stack : machine.stacks)
        slowest = std::max(slowest, millisecondsOf([&] { listDevices(host, stack, {}); }));
    const double together = millisecondsOf([&] {
        QThreadPool pool;
        LookAhead ahead(pool, host, {});
        if (prepareStep(Step::Preflight, host, {}, {}).outcome() != Outcome::Done ||
            ahead.finish({}).outcome() != Outcome::Done)
            qFatal("The simulated PC did not pass.");
    });
    std::cout << "slowest " << slowest << "\ntogether " << together << '\n';
}

/// The longest gap between two turns of the event loop, while a child prints into the open output.
void flood(const Pc &pc, const QString &lines) {
    Driver ui(pc, {Step::Detect});
    Wizard &wizard = ui.window().wizard();
    if (!ui.press("toggleOutput"))
        qFatal("The output did not open.");
    QElapsedTimer sinceTurn;
    qint64 longest = 0;
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, [&] { longest = std::max(longest, sinceTurn.restart()); });
    const Command command{QCoreApplication::applicationFilePath(), {"print", lines}};
    wizard.worker().run(
        Worker::Kind::Changing, &wizard, {}, [&](const Task &task) { return pc.host().run(command, task).succeeded(); },
        [](bool succeeded) { QCoreApplication::exit(succeeded ? 0 : 1); });
    sinceTurn.start();
    ticker.start(5);
    if (QApplication::exec() != 0 || !ui.text().contains("line " + lines))
        qFatal("The last line is not on show.");
    std::cout << "stall " << longest << '\n';
}

} // namespace

int main(int argc, char **argv) {
    const QString part = argc > 1 ? argv[1] : "";
    const QString count = argc > 2 ? argv[2] : "1";
    if (part == u"print") {
        for (int line = 1, last = count.toInt(); line <= last; ++line)
            std::cout << "Collecting a package with a name of an ordinary length, as pip might say, line " << line
                      << '\n';
        return 0;
    }
    const QApplication application(argc, argv);
    look::apply();
    const Pc pc;
    openLog(pc.host().dataFolder());
    if (part == u"flood")
        flood(pc, count);
    for (int run = 0; part == u"opening" && run < count.toInt(); ++run)
        timeOpening(pc.host());
    closeLog();
    return 0;
}
