#pragma once

#include <QByteArray>

/// How the desktop looks. windows/appearance.cpp and linux/appearance.cpp each implement all of it.
namespace tandem::appearance {

/// With `Own`, only the system's palette tells: a contrast theme of Windows, or a Linux desktop.
enum class Scheme { Light, Dark, Own };

[[nodiscard]] Scheme systemScheme();
/// Whether an event that Qt hands to a native event filter may mean that the scheme has changed.
[[nodiscard]] bool mayChangeScheme(const QByteArray &eventType, const void *message);
/// Makes a window's title bar dark or light. `window` is its native handle.
void colourTitleBar(quintptr window, bool dark);

} // namespace tandem::appearance
