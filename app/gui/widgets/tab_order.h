#pragma once

#include <QList>

class QWidget;

namespace tandem {

/// The controls of a window that Tab stops at, as they are read: in the order of the layouts.
/// Qt's own order is that of creation, which puts a finding that arrives late after the window's last button.
[[nodiscard]] QList<QWidget *> tabStopsOf(const QWidget &window);
/// Moves the focus as Tab does, or as Shift+Tab does. Call it from a window's focusNextPrevChild().
bool moveFocus(const QWidget &window, bool forwards);

} // namespace tandem
