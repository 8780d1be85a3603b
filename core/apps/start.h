#pragma once

#include "core/machine/machine.h"
#include "core/machine/settings.h"

/// An app's own environment, and starting it there. Those that take a Host block.
namespace tandem::apps {

/// Whether Tandem knows how to start it with these arguments of the user's, and the remedies of its pin.
Result<> checkStartable(const App &app, const QStringList &arguments);
/// The number with which the app's own runtime shows this GPU and no other, asked just now.
Result<int> maskFor(const Host &host, const Machine &machine, const App &app, const Gpu &gpu, const Task &task);
/// Hides every other GPU from the command.
void showOnly(Command &command, int mask);
/// A command, as yet without a program, with the environment that the desktop would give the app without Tandem's
/// variables. With a `gpu`, that is the only one visible, by the number that the app's own runtime has for it now.
Result<Command> environmentOf(const Host &host, const Machine &machine, const App &app, const Gpu *gpu,
                              const Task &task);
/// Gives that command the app's Python, with the variables that its script or launcher would set.
void addPython(Command &command, const Host &host, const App &app);

/// Starts it in a window of its own, on its pinned GPU if it has one, and returns. It never settles for another GPU.
/// `typed` is as appNamed() takes it, and `arguments` follow those of the pin.
[[nodiscard]] Findings startApp(const Host &host, const Settings &settings, const QString &typed,
                                const QStringList &arguments, const Task &task);

} // namespace tandem::apps
