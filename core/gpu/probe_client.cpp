#include "core/gpu/probe_client.h"

#include "core/base/json.h"
#include "core/gpu/catalogue.h"

#include <QFileInfo>

namespace tandem {
namespace {

constexpr int appControlError = 4551;

// What one run of the probe said. docs/probe.md lists the events.
struct Answer {
    QString stage;
    QString loadedPath;
    QList<HipDevice> devices;
    std::optional<qint64> wrong;
    int elements = 0;
    QString detail;
    std::optional<int> errorCode;
    QString error;
    bool done = false;

    void read(const Json &line) {
        const QString event = textOf(line, "event");
        if (event == u"stage") {
            stage = textOf(line, "stage");
        } else if (event == u"runtime") {
            loadedPath = textOf(line, "path");
        } else if (event == u"device") {
            const Json &integrated = line.at("integrated");
            devices += HipDevice{
                line.at("index"),     textOf(line, "name"),
                textOf(line, "arch"), integrated.is_null() ? std::nullopt : std::optional(integrated.get<bool>()),
                textOf(line, "pci"),  textOf(line, "luid"),
                line.at("memory")};
        } else if (event == u"check") {
            elements = line.at("elements");
            detail = textOf(line, "detail");
            wrong = line.at("wrong").get<qint64>();
        } else if (event == u"error") {
            stage = textOf(line, "stage");
            error = textOf(line, "message");
            errorCode = line.at("code").get<int>();
        } else if (event == u"done") {
            done = true;
        }
    }
};

Finding errorFinding(const Answer &answer, const Stack &stack) {
    if (answer.stage == u"load" && answer.errorCode == appControlError)
        return Finding::fail("runtime-blocked", {stack.title()}, answer.error);
    if (answer.stage == u"load")
        return Finding::fail("runtime-not-loaded", {stack.title()}, answer.error);
    if (answer.stage == u"compile")
        return Finding::fail("kernel-not-compiled", {stack.title()}, answer.error);
    return Finding::fail("hip-call-failed", {stack.title()}, answer.error);
}

Result<Answer> ask(const Host &host, const Stack &stack, Command command, const Task &task) {
    const QString runtime = host.nativePath(stack.runtime);
    command.arguments = QStringList{"--runtime", runtime} + command.arguments;
    const ProcessResult result = host.run(command, task.silent());

    Answer answer;
    for (const QString &line : result.output) {
        try {
            answer.read(Json::parse(line.toStdString()));
        } catch (const Json::exception &) {
            // A runtime may print lines of its own.
            continue;
        }
    }
    const QString evidence = stack.runtime + "\nstage: " + answer.stage + u'\n' + result.evidence();
    if (result.end == ProcessResult::End::Cancelled)
        return Finding::cancelled();
    if (result.end == ProcessResult::End::NotStarted)
        return Finding::fail("probe-missing", {command.program}, result.evidence());
    if (result.end == ProcessResult::End::Hung)
        return Finding::fail("probe-hung", {stack.title()}, evidence);
    if (answer.errorCode)
        return errorFinding(answer, stack);
    const int expectedStatus = answer.wrong.value_or(0) > 0 ? 1 : 0;
    if (!answer.done || result.end == ProcessResult::End::Crashed || result.exitCode != expectedStatus)
        return Finding::fail("probe-crashed", {stack.title()}, evidence);
    if (QFileInfo(answer.loadedPath) != QFileInfo(runtime))
        return Finding::fail("hip-dll-shadowed", {stack.runtime, host.windowsPath(answer.loadedPath)});
    return answer;
}

} // namespace

Command unmaskedCommand(const QString &nativeProgram) {
    Command command{.program = nativeProgram, .timeout = catalogue().listTimeout};
    for (const char *mask : {"HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES"})
        command.variables.emplaceBack(mask, std::nullopt);
    return command;
}

void listDevices(const Host &host, Stack &stack, const Task &task) {
    const Result<Answer> answer = ask(host, stack, unmaskedCommand(host.ownProgram("tandem-probe")), task);
    if (answer)
        stack.devices = answer->devices;
    else
        stack.failure = answer.error();
}

Finding checkKernel(const Host &host, const Stack &stack, const HipDevice &device, const Task &task) {
    Command command = unmaskedCommand(host.ownProgram("tandem-probe"));
    command.arguments = {"--check", "kernel", "--device", device.pci, "--compiler", host.nativePath(stack.compiler)};
    // Runtimes before ROCm 10.1 give the first GPU's kernels to every GPU; one that is alone escapes that.
    command.variables.emplaceBack("HIP_VISIBLE_DEVICES", QString::number(device.index));
    command.timeout = catalogue().kernelTimeout;
    const Result<Answer> answer = ask(host, stack, command, task);
    if (!answer)
        return answer.error();
    if (!answer->wrong || answer->elements <= 0)
        return Finding::fail("probe-crashed", {stack.title()}, "the probe reported no result");
    if (*answer->wrong > 0)
        return Finding::fail("kernel-wrong", {device.name, static_cast<int>(*answer->wrong), answer->elements},
                             answer->detail);
    return Finding::pass("kernel-correct", {device.name, stack.title(), answer->elements},
                         device.arch + ", " + host.windowsPath(answer->loadedPath));
}

} // namespace tandem
