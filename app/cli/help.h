#pragma once

#include "app/cli/syntax.h"

#include <functional>

namespace tandem::cli {

struct HelpLook {
    qsizetype columns = 0; ///< 0 stands for a file or a pipe.
    std::function<QString(const QString &)> heading = std::identity();
};

/// The commands, and what all of them share.
[[nodiscard]] QString overviewHelp(const HelpLook &look);
[[nodiscard]] QString verbHelp(const Verb &verb, const HelpLook &look);

} // namespace tandem::cli
