#include "app/cli/apps_commands.h"
#include "app/cli/cli_text.h"
#include "app/cli/commands.h"
#include "app/cli/doctor_commands.h"
#include "app/cli/explain_command.h"
#include "app/cli/goal_commands.h"
#include "app/cli/gpu_commands.h"
#include "app/cli/install_commands.h"
#include "app/cli/models_commands.h"
#include "app/cli/ollama_commands.h"
#include "app/cli/step_commands.h"
#include "app/cli/syntax.h"
#include "app/cli/update_commands.h"
#include "core/gpu/catalogue.h"

namespace tandem::cli {
namespace {

QString planOnly() {
    return Text::tr("See the plan, and change nothing");
}

// clang-format off
QList<Verb> settingUp() {
    return {
        {"setup", withChoices(setUp), "", "for yes dry-run skip-to-step validate-only from gpus index rocm torch triton python rewire scope keep-kit dir",
         Text::tr("Set this PC up for your goals, or else run all six steps"),
         {{"setup --for chat,images", Text::tr("Get ready to chat with models and to make images")},
          {"setup", Text::tr("Run all six steps, with a question before each change")},
          {"setup --dry-run", planOnly()},
          {"setup --torch --yes", Text::tr("Set up with PyTorch, without questions")}},
         "init start wizard"},
        {"preflight", withChoices(runSteps), "", "python",
         Text::tr("1. Check that this PC is ready"),
         {{"preflight", Text::tr("Check Windows, the driver, Python and the free space")},
          {R"(preflight --root D:\rocm)", Text::tr("Check for another install folder")}},
         "check"},
        {"detect", withChoices(runSteps), "", "from gpus forget-absent",
         Text::tr("2. Find the GPUs and recommend a layout"),
         {{"detect", Text::tr("List this PC's GPUs")},
          {"detect --from hipinfo.txt", Text::tr("Read the GPUs from a tool's saved output")}},
         "list gpus devices"},
        {"install", withChoices(runSteps), "", "yes dry-run from gpus index rocm torch triton into python",
         Text::tr("3. Install ROCm, and PyTorch if asked, in a venv"),
         {{"install --torch", Text::tr("Install ROCm and PyTorch")},
          {"install --rocm newest", Text::tr("Move to the newest ROCm")},
          {R"(install --into C:\ComfyUI\venv)", Text::tr("Give another app a PyTorch for these GPUs")}}},
        {"rewire", withChoices(runSteps), "", "yes dry-run scope keep-kit",
         Text::tr("4. Make the venv the ROCm of new shells"),
         {{"rewire --dry-run", Text::tr("See each variable before and after, and change nothing")},
          {"rewire --scope machine", Text::tr("Rewire for all users, with administrator rights")}}},
        {"helper", withChoices(runSteps), "", "yes dry-run gpus dir",
         Text::tr("5. Write activate-dgpu and deactivate-dgpu"),
         {{"helper", Text::tr("Write the scripts that switch a shell to the dGPU and back")},
          {R"(helper --dir C:\Tools)", Text::tr("Write them in another folder")}}},
        {"validate", withChoices(runSteps), "", "gpus gpu check",
         Text::tr("6. Prove that each GPU computes right, and measure its speed"),
         {{"validate", Text::tr("Run every check on every GPU")},
          {"validate --gpu dgpu --check kernel", Text::tr("Run one check on one GPU")}},
         "test verify benchmark"},
        updateVerb(),
    };
}

QList<Verb> usingGpus() {
    return {
        {"run", withChoices(useGpu), "-- PROGRAM ARGS...", "gpu",
         Text::tr("Run a program on the GPUs that you name"),
         {{"run --gpu dgpu -- python train.py", Text::tr("Run a Python script on the dGPU")},
          {"run --gpu R9700 -- hipInfo", Text::tr("Name the GPU by a part of its name")},
          {"run --gpu all -- hipInfo", Text::tr("Give it every GPU")}},
         "exec"},
        {"build", withChoices(useGpu), "FILE.hip", "gpu out no-run yes",
         Text::tr("Build a HIP file for one GPU, and run it there"),
         {{"build add.hip --gpu dgpu", Text::tr("Build a program, and run it on the dGPU")},
          {"build add.hip --gpu igpu --out add-igpu.exe --no-run", Text::tr("Only build it, for the iGPU")}},
         "compile"},
        {"locate", withChoices(useGpu), "", "gpu discrete stack",
         Text::tr("Print a GPU's HIP index as it is now"),
         {{"locate --gpu dgpu", Text::tr("Print the number to put in HIP_VISIBLE_DEVICES")}}},
        {"topology", withChoices(showTopology), "", "bandwidth out yes",
         Text::tr("Show how the GPUs are joined"),
         {{"topology", Text::tr("See which GPUs can reach each other")},
          {"topology --bandwidth --out topology.html", Text::tr("Measure the links, and save a web page")}}},
        appsVerb(), modelsVerb(),
        ollamaVerb(),
    };
}

QList<Verb> findingTrouble() {
    return {
        diagnoseVerb(),
        statusVerb(),
        {"explain", explainFile, "FILE", "",
         Text::tr("Name the causes that a log or an error proves; - is standard input"),
         {{"explain server.log", Text::tr("Explain a saved log")},
          {"explain -", Text::tr("Explain text that you paste or pipe in")}}},
        {"report", withChoices(makeReport), "", "out hardware yes",
         Text::tr("Describe this PC for a bug report, without personal data"),
         {{"report", Text::tr("Print Markdown to paste into a bug report")},
          {"report --out report.json", Text::tr("Save a report from which a sandbox can be made")}}},
        {"get", withChoices(getProgram), "PROGRAM", "yes dry-run",
         Text::tr("Install with winget: %1").arg(catalogue().prerequisites.keys().join(", ")),
         {{"get vc-runtime", Text::tr("Install Microsoft's Visual C++ Redistributable")}}},
        {"sandbox", {}, "create DIR", "profile",
         Text::tr("Make a simulated PC to try all this on"),
         {{"sandbox create pc --profile dual-r9700", Text::tr("Make a simulated PC with two dGPUs")},
          {"--sandbox pc setup", Text::tr("Set up that simulated PC")}},
         "demo"},
    };
}

QList<Verb> undoing() {
    return {
        {"history", history, "", "",
         Text::tr("List every change that Tandem made"),
         {{"history", Text::tr("See each change, with its number")}},
         "log"},
        {"rollback", rollback, "", "yes dry-run entry all",
         Text::tr("Take back Tandem's changes; the venv is kept"),
         {{"rollback", Text::tr("Restore your settings")},
          {"rollback --entry 3", Text::tr("Undo entry 3 of the history")}},
         "undo revert restore reset"},
        {"recover", recover, "", "finish undo",
         Text::tr("Deal with a run that was cut off"),
         {{"recover --finish", Text::tr("Carry the run to its end")},
          {"recover --undo", Text::tr("Take the run back")}},
         "resume"},
        {"storage", withChoices(manageStorage), "", "free yes dry-run",
         Text::tr("Show what takes up disk space"),
         {{"storage", Text::tr("See each folder, with its size")},
          {"storage --free", Text::tr("Delete the earlier versions that are set aside")}}},
        {"clear-cache", withChoices(manageStorage), "", "yes dry-run",
         Text::tr("Delete the downloaded files"),
         {{"clear-cache --yes", Text::tr("Free the space, without a question")}},
         "clean"},
        {"uninstall", withChoices(manageStorage), "", "yes dry-run",
         Text::tr("Roll back, and delete what Tandem installed"),
         {{"uninstall --dry-run", planOnly()},
          {"uninstall", Text::tr("Remove it all, after a question")}},
         "remove delete"},
    };
}
// clang-format on

} // namespace

QString Verb::usage() const {
    // Whatever follows "--" is the program's, so the options must come before it.
    const QStringList parts =
        operands.startsWith("--") ? QStringList{"[OPTIONS]", operands} : QStringList{operands, "[OPTIONS]"};
    return ("tandem-cli " + name + u' ' + parts.join(u' ')).simplified();
}

QList<VerbGroup> verbGroups() {
    //: Headings in the list of commands
    return {{Text::tr("Setting up"), settingUp()},
            {Text::tr("Using the GPUs"), usingGpus()},
            {Text::tr("Finding trouble"), findingTrouble()},
            {Text::tr("Undoing and cleaning up"), undoing()}};
}

std::optional<Verb> findVerb(const QString &name) {
    if (name == u"elevated")
        return Verb{name, {}, "FILE SHA256"};
    for (const VerbGroup &group : verbGroups()) {
        for (const Verb &verb : group.verbs) {
            if (verb.name == name)
                return verb;
        }
    }
    return std::nullopt;
}

QList<Explained> exitStatuses() {
    return {{"0", Text::tr("Done, or healthy")},
            {"1", Text::tr("A check or step failed")},
            {"2", Text::tr("Bad usage or unreadable input")},
            {"3", Text::tr("Cancelled or declined")}};
}

} // namespace tandem::cli
