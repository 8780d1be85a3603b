#pragma once

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "core/setup/request.h"

namespace tandem::cli {

enum ExitStatus : int { Done = 0, Failed = 1, BadInput = 2, Cancelled = 3 };

/// What a command works with. The functions that give an int give an exit status.
struct Context {
    const Arguments &arguments;
    Host &host;
    Output &output;
    Task task;
    SetupRequest request;

    int show(const Findings &findings) const;
    /// The first letter of the answer, in lower case.
    [[nodiscard]] QString ask(const QString &question) const;
    /// Done if the user agrees to the plan that was just shown, or said --yes.
    [[nodiscard]] int confirm() const;
    /// Shows what is proposed, and applies it with consent and without --dry-run.
    [[nodiscard]] int offer(const Proposer &proposer) const;
    /// The same, where the proposal is at hand already.
    [[nodiscard]] int offer(const Proposer &proposer, const Proposal &proposal) const;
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

} // namespace tandem::cli
