#include "app/cli/context.h"

#include "app/cli/cli_text.h"
#include "app/cli/findings.h"
#include "core/host/console.h"
#include "core/plan/findings.h"
#include "core/setup/rollback.h"

namespace tandem::cli {

int Context::show(const Findings &findings) const {
    return cli::show(output, findings);
}

QString Context::ask(const QString &question) const {
    output.write(console::Stream::Errors, question + u' ');
    const std::optional<QString> answer = console::readAnswer();
    if (!answer)
        output.write(console::Stream::Errors, "\n");
    if (!answer || task.isCancelled())
        return {};
    // An input method for Chinese or Japanese types full-width letters.
    return answer->normalized(QString::NormalizationForm_KC).trimmed().toLower().left(1);
}

int Context::confirm() const {
    if (arguments.has("yes"))
        return Done;
    if (!console::isInteractive())
        return show({Finding::skipped(kinds::confirmationNeeded), Finding::cancelled()});
    return ask(Text::tr("Go ahead?") + " [y/N]") == u"y" ? Done : show({Finding::cancelled()});
}

int Context::offer(const Proposer &proposer) const {
    return offer(proposer, proposer.propose(host, task));
}

int Context::offer(const Proposer &proposer, const Proposal &proposal) const {
    if (proposal.findings.value(0).isBadInput())
        return refuse(output, proposal.findings.first());
    output.preview(proposal.preview);
    if (const int status = show(proposal.findings); status != Done)
        return status;
    if (!proposal.hasWork() || arguments.has("dry-run"))
        return Done;
    const int status = confirm();
    return status == Done ? show(apply(proposer, proposal, host, task)) : status;
}

int Context::recover(bool finish) const {
    return show(
        applyUnasked(finish ? recoveryProposer() : rollbackProposer({UndoRequest::Kind::Interrupted}), host, task));
}

int Context::handleInterruptedRun(bool willChange) const {
    std::optional<Finding> trouble = checkJournal(host, task);
    if (!trouble)
        return Done;
    const bool isInterrupted = trouble->is(kinds::runInterrupted);
    const bool canRecover = isInterrupted && (arguments.has("yes") || console::isInteractive());
    trouble->status = willChange && !canRecover ? Status::Fail : Status::Warn;
    if (const int status = show({*trouble}); status != Done || !willChange)
        return status;
    //: f and u are the keys to press, and stay as they are
    const QString question = Text::tr("Finish it (f), or undo it (u)?") + " [f/u]";
    const QString answer = arguments.has("yes") ? QStringLiteral("f") : ask(question);
    return answer == u"f" || answer == u"u" ? recover(answer == u"f") : show({Finding::cancelled()});
}

int show(Output &output, const Findings &findings) {
    output.findings(findings);
    const Outcome outcome = outcomeOf(findings);
    return outcome == Outcome::Done ? Done : outcome == Outcome::Failed ? Failed : Cancelled;
}

void inviteInput(const Output &output, const QString &file) {
    if (file != u"-" || !console::isInteractive())
        return;
    //: %1 names keys, such as Ctrl+D
    const QString invitation = Text::tr("Paste the text. Then, on a new line, press %1.");
    output.write(console::Stream::Errors, invitation.arg(console::endOfInputKeys()) + u'\n');
}

int refuse(Output &output, const Finding &finding) {
    output.useErrorStream();
    output.findings({finding});
    return BadInput;
}

} // namespace tandem::cli
