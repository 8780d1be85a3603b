#pragma once

#include "core/setup/step.h"

/// The steps behind prepareStep(). Each is handed a report whose machine holds the parts that it asked for, adds what
/// only it needs to know, and fills in the findings and plans.
namespace tandem::steps {

struct Context {
    const Host &host;
    const Settings &settings;
    const Task &task;
};

void preflight(Report &report, const Context &context);
void detect(Report &report, const Context &context);
void install(Report &report, const Context &context);
void rewire(Report &report, const Context &context);
void helper(Report &report, const Context &context);
void validate(Report &report, const Context &context);

/// All that pre-flight says of a PC.
[[nodiscard]] Findings judgePrerequisites(const Machine &machine, const Settings &settings);
/// Whether the GPUs and the ROCm are still those that were set up, and whole. Validate and the doctor both go by it.
/// The report needs its arrangement.
[[nodiscard]] Findings judgeSetUp(const Report &report, const Settings &settings);
/// The Python to build the venv with, or the finding that says why none will do: a warning if Tandem can fetch its own.
Result<Python> choosePython(const QList<Python> &pythons, const Settings &settings);
/// What in the install folder's name is known to trouble ROCm's tools.
[[nodiscard]] Findings judgeFolder(const QString &root);
/// Whether the install folder's drive has room for ROCm.
[[nodiscard]] Finding judgeDisk(const Machine &machine, const Settings &settings);

} // namespace tandem::steps
