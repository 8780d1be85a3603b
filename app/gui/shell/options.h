#pragma once

#include "core/setup/step.h"

#include <QCoreApplication>

namespace tandem {

/// The command line of `tandem`.
struct Options {
    Q_DECLARE_TR_FUNCTIONS(tandem::Options)
public:
    QString error;  ///< Why the command line is wrong; the rest then means nothing.
    QString answer; ///< The help or the version, to be shown instead of the window.
    std::optional<QString> demoProfile;
    std::optional<QString> sandbox;
    QString language;
    std::optional<Step> firstStep;
    bool rollBack = false;
    bool diagnose = false;
    QString appToStart; ///< Its id. The wizard then stays closed.

    /// What follows --lang, so that even a command line that cannot be parsed is answered in that language.
    [[nodiscard]] static QString languageIn(const QStringList &arguments);
    /// The first argument is the program's name.
    [[nodiscard]] static Options parse(const QStringList &arguments);
};

} // namespace tandem
