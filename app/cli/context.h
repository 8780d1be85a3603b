#pragma once

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "core/plan/proposal.h"

namespace tandem::cli {

enum ExitStatus : int { Done = 0, Failed = 1, BadInput = 2, Cancelled = 3 };

/// What a command works with. The functions that give an int give an exit status.
struct Context {
    const Arguments &arguments;
    Host &host;
    Output &output;
    Task task;
    Settings settings;

    int show(const Findings &findings) const;
    /// The first letter of the answer, in lower case.
    [[nodiscard]] QString ask(const QString &question) const;
    /// Done if the user agrees to the plan that was just shown, or said --yes.
    [[nodiscard]] int confirm() const;
    /// Shows a proposal, and with consent and without --dry-run has `act` carry it out.
    [[nodiscard]] int offer(const Proposal &proposal, const std::function<Findings()> &act) const;
    [[nodiscard]] int recover(bool finish) const;
    /// Every command mentions a run that was cut off; one that is about to change things must first finish or undo it.
    int handleInterruptedRun(bool willChange) const;
};

/// Tells a person how to end the text, if `file` is "-" and that is their terminal.
void inviteInput(const Output &output, const QString &file);
/// Reports input that cannot be used.
[[nodiscard]] int refuse(Output &output, const Finding &finding);
/// Shows the findings, and gives the exit status that they mean.
int show(Output &output, const Findings &findings);
/// Whether a step failed because of what the user typed or gave it.
[[nodiscard]] bool isBadInput(const Finding &finding);

} // namespace tandem::cli
