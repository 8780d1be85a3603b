#pragma once

#include "core/base/json.h"
#include "core/base/table.h"
#include "core/logs/exit_code.h"

namespace tandem {

/// Who wrote a log, and where. What the text does not show is empty.
struct LogOrigin {
    enum class System { Unknown, Windows, Linux, Wsl };
    /// What the program's trouble is likely to lie in.
    enum class Engine { Unknown, PyTorch, Ollama, Llama, Installer };

    QString program;
    Engine engine = Engine::Unknown;
    System system = System::Unknown;
    QStringList gpus;
    QList<std::pair<QString, QString>> versions; ///< Each after the name of what has it.
    QStringList paths; ///< A few on Windows' drives that lead to a Python program. Other text may follow in each.

    [[nodiscard]] bool isLinux() const { return system == System::Linux || system == System::Wsl; }
};

/// What a log shows of a failure, whether or not it proves a cause.
struct LogFailure {
    LogOrigin origin;
    QString line; ///< The one that says best what went wrong. Empty if none does.
    std::optional<logs::ExitCode> exitCode;
    QString module; ///< The name of the library's file in which it crashed, or which it could not load.

    /// A translated sentence, which may quote a command.
    [[nodiscard]] QString nextCheck() const;
};

[[nodiscard]] Json toJson(const LogFailure &failure);
/// A row for each thing that is known. There are none without a deciding line.
[[nodiscard]] Table tableOf(const LogFailure &failure);

} // namespace tandem
