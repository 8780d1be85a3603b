#pragma once

#include <QString>

/// Writing text into a batch file so that cmd takes it as text, as long as delayed expansion is off.
namespace tandem {

[[nodiscard]] QString cmdQuoted(QString text);
/// For one argument of a program.
[[nodiscard]] QString cmdArgument(QString text);

} // namespace tandem
