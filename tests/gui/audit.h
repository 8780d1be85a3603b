#pragma once

#include <QColor>
#include <QStringList>

class QWidget;

namespace tandem {

/// What is wrong with a window as it is on show: clipped or untranslated text, a control that has no name or that the
/// keyboard cannot reach, a shortcut that two buttons share, or a size that a Full HD screen at 200% cannot hold.
[[nodiscard]] QStringList faultsOf(const QWidget &window);

/// As WCAG 2 defines it, from 1 to 21.
[[nodiscard]] double contrastOf(const QColor &one, const QColor &other);

} // namespace tandem
