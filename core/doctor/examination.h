#pragma once

#include "core/machine/visibility.h"
#include "core/ollama/state.h"
#include "core/setup/request.h"

namespace tandem {

/// A Machine that has its clues and its Ollama part, and what it is judged by. The rules are pure functions of this.
struct Examination {
    Examination() = default;
    Examination(Machine surveyed, SetupRequest asked)
        : request(std::move(asked)), machine(std::move(surveyed)), arrangement(arrange(machine, request.settings)) {}

    SetupRequest request;
    Machine machine;
    Arrangement arrangement;

    [[nodiscard]] const Clues &clues() const { return *machine.clues; }
    [[nodiscard]] Clues &clues() { return *machine.clues; }
    [[nodiscard]] bool isWindows() const { return clues().health.system == SystemKind::Windows; }
    [[nodiscard]] ProgramView view() const { return {machine, isWindows()}; }
    /// Whether the venv lacks some of ROCm for the chosen GPUs.
    [[nodiscard]] bool needsPackages() const;
};

/// Surveys the PC, changing nothing. It blocks for some seconds.
Result<Examination> examine(const Host &host, const SetupRequest &request, const Task &task);
/// The part of examine() that only reads files. `state` holds the machine already.
void examineFiles(const Host &host, Examination &state);

} // namespace tandem
