#include "app/cli/gpu_commands.h"

#include "app/cli/findings.h"
#include "app/cli/out_file.h"
#include "app/cli/text_table.h"
#include "core/base/findings.h"
#include "core/base/win_path.h"
#include "core/host/console.h"
#include "core/launch/build.h"
#include "core/topology/export.h"
#include "core/topology/tables.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace tandem::cli {
namespace {

int runProgram(const Context &context, const GpuTarget &target, const QStringList &commandLine) {
    Output &output = context.output;
    output.endProgress();
    const Result<ProcessResult> result = runOnGpu(context.host, target, commandLine, !output.isJson(), context.task);
    if (!result)
        return show(output, {result.error()});
    const int status =
        result->end == ProcessResult::End::Crashed ? console::statusOfCrash(result->exitCode) : result->exitCode;
    output.set("exitStatus", status);
    return status;
}

int build(const Context &context, const GpuTarget &target) {
    const Arguments &arguments = context.arguments;
    const QString source = arguments.operands.first();
    const QString program =
        QFileInfo(arguments.has("out") ? arguments.value("out") : programFor(source)).absoluteFilePath();
    if (source == u"-" || (QFileInfo(source).isFile() && QFileInfo(source) == QFileInfo(program))) {
        return refuse(context.output, usageError(QCoreApplication::translate(
                                          "Cli", "build needs a source file, and another file for the program.")));
    }

    if (const int status = confirmReplacing(context, program, OutKind::Program); status != Done)
        return status;
    const Finding built = buildProgram(context.host, target, source, program, context.task);
    if (QStringList{kinds::fileIsFolder.findingId(), kinds::fileNotText.findingId(), kinds::fileTooLarge.findingId(),
                    kinds::fileUnreadable.findingId()}
            .contains(built.id))
        return refuse(context.output, built);
    if (const int status = context.show({built.onGpu(target.gpu.pci)}); status != Done || arguments.has("no-run"))
        return status;
    const int status = runProgram(context, target, {program});
    if (context.task.isCancelled())
        return context.show({Finding::cancelled()});
    if (status == Done)
        return status;
    Findings findings{Finding::fail(kinds::programFailed, {program, status})};
    if (target.driverFailure) {
        findings += *target.driverFailure;
        findings.last().status = Status::Warn;
    }
    return context.show(findings);
}

} // namespace

int useGpu(const Context &context) {
    context.handleInterruptedRun(false);
    const Arguments &arguments = context.arguments;
    Output &output = context.output;
    const QString names = arguments.value("gpu");
    const bool runs = arguments.command == u"run";
    const Result<GpuTarget> target = runs && (names.contains(u',') || names.compare(u"all", Qt::CaseInsensitive) == 0)
                                         ? locateGpus(context.host, context.request.settings, names, context.task)
                                         : locateGpu(context.host, context.request.settings, names, context.task, runs);
    if (!target)
        return target.error().isBadInput() ? refuse(output, target.error()) : show(output, {target.error()});
    if (arguments.has("discrete") && target->gpu.kind != GpuKind::Discrete)
        return refuse(output, Finding::fail(kinds::gpuNotDiscrete, {target->gpu.label()}));
    if (arguments.has("stack") && !winpath::same(arguments.value("stack"), target->stack.root))
        return show(output, {Finding::fail(kinds::helperOutOfDate, {arguments.value("stack"), target->stack.title()})});
    QList<Gpu> gpus{target->gpu};
    for (const auto &[gpu, mask] : target->more)
        gpus += gpu;
    output.gpus({.machine = {.gpus = gpus}}, false);
    output.set("index", target->mask);
    if (arguments.command == u"build")
        return build(context, *target);
    if (arguments.command == u"run")
        return runProgram(context, *target, arguments.operands);
    if (!output.isJson())
        output.write(console::Stream::Output, QString::number(target->mask) + u'\n');
    return Done;
}

int showTopology(const Context &context) {
    context.handleInterruptedRun(false);
    Output &output = context.output;
    const QString file = context.arguments.value("out");
    if (const Result<> fit = file.isEmpty() ? Result<>() : checkExportName(file); !fit)
        return refuse(output, fit.error());
    if (const int status = confirmReplacing(context, file, OutKind::Topology); status != Done)
        return status;

    const Topology topology =
        measureTopology(context.host, context.request.settings, context.arguments.has("bandwidth"), context.task);
    output.gpus({.machine = {.gpus = topology.gpus}}, false);
    output.set("topology", toJson(topology));
    for (const Table &table : tablesOf(topology))
        output.line(tableText(table, output.columns()));
    Findings findings = topology.findings;
    if (!file.isEmpty() && !topology.gpus.isEmpty() && outcomeOf(findings) != Outcome::Cancelled) {
        const Result<> written = exportTopology(context.host, topology, file);
        findings += written ? Finding::pass(kinds::exported, {file}) : written.error();
    }
    return show(output, findings);
}

} // namespace tandem::cli
