#pragma once

#include "core/setup/step.h"

/// The steps behind prepareStep(), each in up to three parts.
namespace tandem::steps {

struct Context {
    const Host &host;
    const SetupRequest &request;
    const Task &task;
};

// A survey adds the step's own part to the Machine.
Result<> surveyInstall(Machine &machine, const Context &context);
Result<> surveyRewire(Machine &machine, const Context &context);
Result<> surveyHelper(Machine &machine, const Context &context);
/// The part of Install's survey that asks the index. `python` is the version that the venv has or will have.
Result<Release> askForRelease(const Machine &machine, const Arrangement &arrangement, const QVersionNumber &python,
                              const Context &context);

// A planner has no Host. It fills in the report's findings and plans from the report's Machine.
void preflight(StepReport &report, const SetupRequest &request);
void detect(StepReport &report, const SetupRequest &request);
void install(StepReport &report, const SetupRequest &request);
void rewire(StepReport &report, const SetupRequest &request);
void helper(StepReport &report, const SetupRequest &request);

// An experiment runs programs on the GPUs, and changes nothing.
void showHipInfo(StepReport &report, const Context &context);
void validate(StepReport &report, const Context &context);

/// What pre-flight says of a PC, as far as it bears on these goals. Developing needs it all.
[[nodiscard]] Findings judgePrerequisites(const Machine &machine, const SetupRequest &request,
                                          Goals goals = Goal::Develop);
/// Whether the GPUs and the ROCm are still those that were set up, and whole. Validate and the doctor both go by it.
/// The report needs its arrangement.
[[nodiscard]] Findings judgeSetUp(const StepReport &report, const Settings &settings);
/// The Python to build the venv with, or the finding that says why none will do: a warning if Tandem can fetch its own.
/// `named` is the one that the user asked for, if any.
Result<Python> choosePython(const QList<Python> &pythons, const QString &named);
/// What in the install folder's name is known to trouble ROCm's tools.
[[nodiscard]] Findings judgeFolder(const QString &root);
/// Whether the install folder's drive has room for ROCm.
[[nodiscard]] Finding judgeDisk(const Machine &machine, const Settings &settings);

} // namespace tandem::steps
