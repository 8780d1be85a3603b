#pragma once

class QStyle;

namespace tandem::look {

/// Properties of a button: the one that leads on, and one that has a globe before its text.
constexpr const char *primaryProperty = "primary";
constexpr const char *globeProperty = "globe";
/// Of a link: its text stands at the left.
constexpr const char *leadingProperty = "leading";
/// Of a leading link: an arrow shows whether what it hides is open.
constexpr const char *foldProperty = "fold";
/// Of a check box: it looks like a switch.
constexpr const char *switchProperty = "switch";

/// Fusion, made flat and roomy, with a clear mark for the keyboard's focus. It takes every colour from the palette.
[[nodiscard]] QStyle *makeStyle();

} // namespace tandem::look
