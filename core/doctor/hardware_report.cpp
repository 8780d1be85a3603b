#include "core/doctor/hardware_report.h"

#include "core/base/contexts.h"
#include "core/doctor/bug_report.h"
#include "core/doctor/privacy.h"
#include "core/machine/report_json.h"
#include "core/setup/step.h"
#include "core/topology/export.h"
#include "core/validation/gpu_checks.h"

namespace tandem {
namespace {

Json jsonOfFindings(const Findings &findings) {
    Json listed = Json::array();
    for (const Finding &finding : findings)
        listed.push_back(toJson(finding));
    return listed;
}

Json printedBy(const QString &nativeProgram, const QStringList &arguments, const Host &host, const Task &task) {
    Command command = unmaskedCommand(nativeProgram);
    command.arguments = arguments;
    command.timeout = std::chrono::minutes(1);
    ProcessResult result = host.run(command, task.silent());
    // It may be a GPU's serial number.
    result.output.removeIf([](const QString &line) { return line.contains(u"uuid", Qt::CaseInsensitive); });
    return {{"exitCode", result.exitCode}, {"succeeded", result.succeeded()}, {"lines", result.output}};
}

Json answersOf(const Stack &stack, const QList<Gpu> &gpus, const Host &host, const Task &task) {
    task.report(DoctorText::tr("Testing with %1").arg(stack.title()));
    const QStringList checks = stack.compiler.isEmpty() ? QStringList{"copy"} : wantedIn({}, Check::Group::Probe);
    Findings findings;
    for (const Gpu &gpu : gpus) {
        if (stack.deviceFor(gpu))
            findings += checkGpu(host, stack, gpu, checks, task);
    }
    return {{"runtime", stack.runtime},
            {"probe",
             printedBy(host.ownProgram("tandem-probe"), {"--runtime", host.nativePath(stack.runtime)}, host, task)},
            {"hipInfo", stack.hipInfo.isEmpty() ? Json() : printedBy(host.nativePath(stack.hipInfo), {}, host, task)},
            {"checks", jsonOfFindings(findings)}};
}

Json countersOf(const QList<Adapter> &adapters, const Host &host, const Task &task) {
    Json counters{{"adapters", Json::array()}, {"processes", Json::array()}};
    for (const GpuUsage &usage : host.usage(adapters, task)) {
        counters["adapters"].push_back({{"dedicatedBytes", valueOrNull(usage.dedicatedBytes)},
                                        {"sharedBytes", valueOrNull(usage.sharedBytes)},
                                        {"loadPercent", valueOrNull(usage.loadPercent)}});
    }
    for (const ProcessMemory &held : host.gpuMemoryOfProcesses())
        counters["processes"].push_back({{"process", held.process}, {"luid", held.luid}, {"bytes", held.bytes}});
    return counters;
}

} // namespace

Result<Json> hardwareReportOf(const Host &host, const SetupRequest &request, const Task &task) {
    const Result<Diagnosis> diagnosis = diagnose(host, request, task);
    if (!diagnosis)
        return diagnosis.error();
    const Machine &machine = diagnosis->state.machine;
    const Json surveyed = toJson(machine);
    Json hardware{{"devices", surveyed.at("devices")},
                  {"system", surveyed.at("system")},
                  {"counters", countersOf(machine.devices.adapters, host, task)},
                  {"runtimes", Json::array()}};
    for (const Stack &stack : machine.stacks)
        hardware["runtimes"].push_back(answersOf(stack, machine.gpus, host, task));
    const Topology topology = measureTopology(host, request.settings, true, task);
    hardware["topology"] = toJson(topology);
    hardware["topologyFindings"] = jsonOfFindings(topology.findings);
    SetupRequest everything{request.settings};
    everything.settings.goals = {};
    hardware["validation"] =
        machine.venvStack() ? jsonOfFindings(prepareStep(Step::Validate, host, everything, task).findings) : Json();
    if (task.isCancelled())
        return Finding::cancelled();
    Scrubber(diagnosis->state).json(hardware);
    Json report = toJson(bugReportOf(*diagnosis));
    report["hardware"] = hardware;
    return report;
}

} // namespace tandem
