#include "app/cli/commands.h"

#include "app/cli/gpu_commands.h"
#include "core/host/console.h"
#include "core/steps/rollback.h"

#include <QCoreApplication>
#include <QUrl>

#include <iostream>

namespace tandem::cli {
namespace {

class Session {
    Q_DECLARE_TR_FUNCTIONS(Cli)

public:
    Session(const Arguments &arguments, Host &host, Output &output)
        : m_arguments(arguments), m_host(host), m_output(output), m_task(output.task(console::watchForInterrupt())) {}

    int run() {
        const QString &command = m_arguments.command;
        // Undoing needs the journal alone, so damaged settings never stand in its way.
        if (command == u"rollback")
            return rollback();
        if (command == u"history")
            return history();
        if (command == u"recover")
            return recover(m_arguments.has("finish"));
        if (const Result<> read = readSettings(); !read)
            return read.error().id == u"needs-windows" ? show({read.error()}) : refuse(m_output, read.error());
        if (!QStringList{"topology", "run", "locate", "build"}.contains(command))
            return runSteps();
        settleJournal(false);
        const GpuContext context{m_arguments, m_host, m_settings, m_output, m_task};
        return command == u"topology" ? showTopology(context) : useGpu(context);
    }

private:
    int show(const Findings &findings) { return cli::show(m_output, findings); }

    QString ask(const QString &question) const {
        console::write(console::Stream::Errors, question + u' ');
        std::string answer;
        std::getline(std::cin, answer);
        return m_task.isCancelled() ? QString() : QString::fromStdString(answer).trimmed().toLower().left(1);
    }

    int confirm() {
        if (m_arguments.has("yes"))
            return Done;
        if (!console::isInteractive())
            return show({Finding::skipped("confirmation-needed"), Finding::cancelled()});
        return ask(tr("Go ahead? [y/N]")) == u"y" ? Done : show({Finding::cancelled()});
    }

    Result<> readFolder(const char *option, QString &folder) const {
        if (!m_arguments.has(option))
            return {};
        const Result<QString> checked =
            m_host.isWindowsPc() ? checkedFolder(m_host, m_arguments.value(option)) : Finding::fail("needs-windows");
        if (checked)
            folder = *checked;
        return checked ? Result<>() : checked.error();
    }

    Result<> readSettings() {
        const Result<Settings> stored = loadSettings(m_host);
        if (!stored)
            return stored.error();
        m_settings = *stored;
        for (const Result<> &read : {readFolder("root", m_settings.root), readFolder("dir", m_settings.helperFolder)}) {
            if (!read)
                return read;
        }
        if (m_arguments.has("layout"))
            m_settings.layout = layoutFromId(m_arguments.value("layout"));
        m_settings.scope = m_arguments.value("scope") == u"machine" ? Scope::Machine : Scope::User;
        m_settings.adoptKit = !m_arguments.has("keep-kit");
        m_settings.selection = {m_arguments.value("check").split(u',', Qt::SkipEmptyParts), m_arguments.value("gpu")};
        m_settings.python = m_arguments.value("python");
        m_settings.index = m_arguments.value("index");
        if (m_arguments.has("index") && !QStringList{"https", "http", "file"}.contains(QUrl(m_settings.index).scheme()))
            return usageError(tr("--index takes an https, http or file URL."));
        if (m_arguments.has("from")) {
            const Result<QString> text = readTextFile(m_arguments.value("from"));
            if (!text)
                return text.error();
            m_settings.listing = *text;
        }
        return m_arguments.has("gpus") ? chooseGpus(m_host, m_settings, m_arguments.value("gpus").split(u','), m_task)
                                       : Result<>();
    }

    int recover(bool finish) {
        return show(finish ? finishInterrupted(m_host, m_task)
                           : rollBack(m_host, {UndoRequest::Kind::Interrupted}, m_task));
    }

    // Every command mentions a run that was cut off; one that is about to change things must first settle it.
    int settleJournal(bool willChange) {
        std::optional<Finding> trouble = checkJournal(m_host);
        if (!trouble)
            return Done;
        const bool isInterrupted = trouble->id == u"run-interrupted";
        const bool canSettle = isInterrupted && (m_arguments.has("yes") || console::isInteractive());
        trouble->status = willChange && !canSettle ? Status::Fail : Status::Warn;
        if (const int status = show({*trouble}); status != Done || !willChange)
            return status;
        const QString answer = m_arguments.has("yes") ? QStringLiteral("f") : ask(tr("Finish it, or undo it? [f/u]"));
        return answer == u"f" || answer == u"u" ? recover(answer == u"f") : show({Finding::cancelled()});
    }

    int runStep(Step step, bool &isPending) {
        Report report = prepareStep(step, m_host, m_settings, m_task);
        m_output.gpus(report, step == Step::Detect);
        if (isBadInput(report.findings.value(0)))
            return refuse(m_output, report.findings.first());
        if (const int status = show(report.findings); status != Done)
            return status;
        if (step >= Step::Install && step <= Step::Helper)
            m_output.preview(report.preview);
        isPending = !report.plans.isEmpty();
        if (m_arguments.has("dry-run"))
            return Done;
        if (const int status = isPending ? confirm() : Done; status != Done)
            return status;
        isPending = false;
        return show(completeStep(report, m_host, m_settings, m_task).findings);
    }

    int runSteps() {
        QList<Step> steps = allSteps;
        const int first = m_arguments.has("validate-only") ? static_cast<int>(Step::Validate)
                                                           : m_arguments.value("skip-to-step").toInt();
        const bool isSetup = m_arguments.command == u"setup";
        steps.removeIf(
            [&](Step step) { return isSetup ? static_cast<int>(step) < first : stepId(step) != m_arguments.command; });
        const bool willChange = steps.first() <= Step::Helper && steps.last() >= Step::Install;
        if (const int status = settleJournal(willChange && !m_arguments.has("dry-run")); status != Done)
            return status;

        for (const Step step : std::as_const(steps)) {
            if (isSetup)
                m_output.line(u'\n' + tr("Step %1 of 6: %2").arg(static_cast<int>(step)).arg(stepTitle(stepId(step))));
            bool isPending = false;
            if (const int status = runStep(step, isPending); status != Done)
                return status;
            if (isSetup && isPending && step == Step::Install)
                return show({Finding::skipped("dry-run-stops")});
        }
        if (isSetup && !m_arguments.has("dry-run"))
            m_output.line(u'\n' + tr("Done. To take Tandem's changes back, run \"tandem-cli rollback\"."));
        return Done;
    }

    int rollback() {
        using Kind = UndoRequest::Kind;
        const Kind kind = m_arguments.has("entry") ? Kind::Entry
                          : m_arguments.has("all") ? Kind::Everything
                                                   : Kind::Setup;
        const UndoRequest request{kind, m_arguments.value("entry").toInt()};
        const RollbackPreview preview = previewRollback(m_host, request);
        m_output.preview(preview.preview);
        if (const int status = show(preview.findings); status != Done || !preview.hasWork || m_arguments.has("dry-run"))
            return status;
        const int status = confirm();
        return status == Done ? show(rollBack(m_host, request, m_task)) : status;
    }

    int history() {
        const Result<QList<JournalEntry>> entries = readHistory(m_host);
        if (!entries)
            return show({entries.error()});
        m_output.history(*entries);
        return settleJournal(false);
    }

    const Arguments &m_arguments;
    Host &m_host;
    Output &m_output;
    Task m_task;
    Settings m_settings;
};

} // namespace

bool isBadInput(const Finding &finding) {
    return QStringList{"listing-not-recognised", "gpu-name-invalid", "gpu-ambiguous"}.contains(finding.id);
}

int show(Output &output, const Findings &findings) {
    output.findings(findings);
    const Outcome outcome = outcomeOf(findings);
    return outcome == Outcome::Done ? Done : outcome == Outcome::Failed ? Failed : Cancelled;
}

int refuse(Output &output, const Finding &finding) {
    output.useErrorStream();
    output.findings({finding});
    return BadInput;
}

int runCommand(const Arguments &arguments, Host &host, Output &output) {
    return Session(arguments, host, output).run();
}

} // namespace tandem::cli
