#pragma once

#include <QCoreApplication>

namespace tandem::cli {

/// Gives a tr() for the sentences of the command line.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

} // namespace tandem::cli
