#pragma once

#include <QString>

#include <functional>

/// Advice quotes commands for a person to type. Typed without --sandbox, they would act on the real PC.
namespace tandem {

/// Makes all later advice name this sandbox, spelled as a shell needs it; empty names none. Call it before any worker
/// starts.
void aimAdviceAt(const QString &typedFolder);

/// A sentence of Tandem's own, with its tandem-cli commands aimed at that sandbox. `fill` puts arguments into the text
/// between the commands' first words, so that neither the folder nor an argument is ever taken for anything but text.
[[nodiscard]] QString withSandboxOption(const QString &sentence,
                                        const std::function<QString(const QString &)> &fill = std::identity());

} // namespace tandem
