#pragma once

#include "app/cli/context.h"

namespace tandem::cli {

enum class OutKind { Report, Topology, Program };

/// Done if `file` may be written: it does not exist, is an earlier output of this kind, or the user agrees.
[[nodiscard]] int confirmReplacing(const Context &context, const QString &file, OutKind kind);

} // namespace tandem::cli
