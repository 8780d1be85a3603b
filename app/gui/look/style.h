#pragma once

class QStyle;

namespace tandem::look {

/// Properties of a button: the one that leads on, and one that has a globe before its text.
constexpr const char *primaryProperty = "primary";
constexpr const char *globeProperty = "globe";

/// Fusion, made flat and roomy, with a clear mark for the keyboard's focus. It takes every colour from the palette.
[[nodiscard]] QStyle *makeStyle();

} // namespace tandem::look
