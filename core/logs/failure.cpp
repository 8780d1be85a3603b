#include "core/logs/failure.h"

#include "core/base/advice.h"
#include "core/logs/modules.h"

#include <QCoreApplication>

namespace tandem {
namespace {

struct FailureText {
    Q_DECLARE_TR_FUNCTIONS(Failure)
};

QString exitCodeText(const logs::ExitCode &exit) {
    QStringList lines{(exit.code + u' ' + exit.name).trimmed(), exit.meaning.text()};
    if (exit.isRounded)
        lines += FailureText::tr("The number was rounded, so this is only the likeliest code.");
    lines.removeAll(QString());
    return lines.join(u'\n');
}

} // namespace

QString LogFailure::nextCheck() const {
    using Engine = LogOrigin::Engine;
    if (origin.engine == Engine::Installer)
        return FailureText::tr("Run the same command in a new venv with Python 3.12, and read its first error.");
    if (origin.system == LogOrigin::System::Wsl)
        return FailureText::tr(
            "Run rocminfo in WSL. If it lists the GPU, the trouble is in the program's own packages.");
    if (origin.isLinux())
        return FailureText::tr("Run rocminfo. If it lists the GPU, run the program again with only that GPU visible.");
    if (origin.engine == Engine::PyTorch)
        return FailureText::tr("Have Tandem reproduce it and try remedies: choose “Find a cure” on the Apps page, or "
                               "run \"tandem-cli diagnose --app APP\".");
    if (origin.engine == Engine::Ollama)
        return FailureText::tr(
            "Run \"tandem-cli ollama test\". If that passes, the trouble is in this model or its settings.");
    if (origin.engine == Engine::Llama)
        return FailureText::tr("Load the model with Vulkan, and on one GPU only. If it still fails, the trouble is in "
                               "the model or its settings.");
    return FailureText::tr("Have Tandem look at this PC: open the Doctor page, or run \"tandem-cli diagnose\".");
}

Json toJson(const LogFailure &failure) {
    static const QStringList systems{"", "windows", "linux", "wsl"};
    const LogOrigin &origin = failure.origin;
    const logs::ExitCode exit = failure.exitCode.value_or(logs::ExitCode());
    Json versions = Json::object();
    for (const auto &[name, version] : origin.versions)
        versions[name.toStdString()] = version;
    return {{"program", textOrNull(origin.program)},
            {"line", textOrNull(failure.line)},
            {"exitCode", textOrNull(exit.code)},
            {"exitName", textOrNull(exit.name)},
            {"exitMeaning", textOrNull(exit.meaning.text())},
            {"isExitCodeRounded", exit.isRounded},
            {"module", textOrNull(failure.module)},
            {"moduleOwner", textOrNull(logs::ownerOf(failure.module).name)},
            {"system", textOrNull(systems[static_cast<int>(origin.system)])},
            {"gpus", origin.gpus},
            {"versions", versions},
            {"nextCheck", failure.line.isEmpty() ? Json() : Json(failure.nextCheck())}};
}

Table tableOf(const LogFailure &failure) {
    Table table{.id = "failure", .title = FailureText::tr("What the text shows")};
    const auto add = [&](const QString &name, const QString &value) {
        if (!value.isEmpty() && !failure.line.isEmpty())
            table.rows += QStringList{name, value};
    };
    const logs::ModuleOwner owner = logs::ownerOf(failure.module);
    QStringList versions;
    for (const auto &[name, version] : failure.origin.versions)
        versions += name + u' ' + version;
    add(FailureText::tr("Program"), failure.origin.program);
    add(FailureText::tr("Deciding line"), failure.line);
    add(FailureText::tr("Exit code"), failure.exitCode ? exitCodeText(*failure.exitCode) : QString());
    add(FailureText::tr("Module"),
        owner.name.isEmpty() ? failure.module : failure.module + " (" + owner.name + ")\n" + owner.role.text());
    add(FailureText::tr("GPUs"), failure.origin.gpus.join(u'\n'));
    add(FailureText::tr("Versions"), versions.join(", "));
    add(FailureText::tr("Next check"), withSandboxOption(failure.nextCheck()));
    return table;
}

} // namespace tandem
