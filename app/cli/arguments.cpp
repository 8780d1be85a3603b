#include "app/cli/arguments.h"

#include "app/cli/ollama_commands.h"
#include "core/gpu/catalogue.h"
#include "core/host/sandbox/sandbox.h"
#include "core/steps/install_source.h"
#include "core/validation/checks.h"

#include <QCommandLineParser>

#include <algorithm>

namespace tandem::cli {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

struct OptionRow {
    QString name;
    QString value; ///< What it takes; empty for a flag. Words between bars are the only values allowed.
    QString purpose;
};

struct CommandRow {
    QString name;
    QString operands;
    QString options;
    QString purpose; ///< Empty keeps it out of the help.
};

const QString everywhere = QStringLiteral("sandbox json lang root layout help version");

QList<OptionRow> optionRows() {
    return {
        {"sandbox", "DIR", Text::tr("Work on the pretend PC in DIR, not on this one")},
        {"json", "", Text::tr("Print one JSON object; progress goes to standard error")},
        {"lang", "en|zh-CN|ja-JP|ko-KR", Text::tr("Format numbers for this language; messages are in English")},
        {"root", "DIR", Text::tr("The install folder (remembered; at first C:\\rocm-sdk)")},
        {"layout", "split|unified", Text::tr("Overrule the recommended layout (remembered)")},
        {"yes", "", Text::tr("Do not ask before changing anything")},
        {"dry-run", "", Text::tr("Print the plan and change nothing")},
        {"skip-to-step", "1|2|3|4|5|6", Text::tr("Start at this step")},
        {"validate-only", "", Text::tr("Run only the last step")},
        {"from", "FILE",
         Text::tr("Take the GPUs from what hipInfo, rocminfo, clinfo, amd-smi, vulkaninfo, llama.cpp or Ollama "
                  "printed; - is standard input")},
        {"gpus", "PCI,...", Text::tr("Use exactly these GPUs (remembered)")},
        {"index", "URL", Text::tr("Install from this index or folder, or one of: %1").arg(indexNames().join(", "))},
        {"rocm", "VERSION", Text::tr("Install this version of ROCm, or \"newest\"")},
        {"torch", "", Text::tr("Install PyTorch too")},
        {"triton", "", Text::tr("Install PyTorch and triton-windows too")},
        {"into", "VENV", Text::tr("Install PyTorch in another app's venv instead")},
        {"python", "EXE", Text::tr("Make the venv with this Python")},
        {"scope", "user|machine", Text::tr("Rewire for you (the default), or for all users")},
        {"keep-kit", "", Text::tr("Leave rocm-dual-gpu-kit's variables as they are")},
        {"dir", "DIR", Text::tr("Write the scripts here (remembered; at first the install folder)")},
        {"entry", "N", Text::tr("Undo only this entry of the history, and any that built on it")},
        {"all", "", Text::tr("Undo the clean-up after rocm-dual-gpu-kit too")},
        {"finish", "", Text::tr("Carry the run to its end")},
        {"undo", "", Text::tr("Take the run back")},
        {"gpu", "GPU", Text::tr("igpu, dgpu, or a PCI address")},
        {"check", "ID,...", Text::tr("Run only these: %1").arg(checkIds().join(", "))},
        {"bandwidth", "", Text::tr("Also measure every link")},
        {"out", "FILE",
         Text::tr("Save a topology (.html, .csv, .json) or a report (.json, .md); or name the built program")},
        {"fix", "ID", Text::tr("Mend the finding that has this id, and check again")},
        {"no-run", "", Text::tr("Build the program, and do not run it")},
        {"discrete", "", Text::tr("Refuse an iGPU")},
        {"stack", "DIR", Text::tr("Refuse a GPU whose ROCm is not the one in DIR")},
        {"profile", "NAME", Text::tr("A JSON file, a saved report, or one of: %1").arg(profileNames().join(", "))},
        {"help", "", Text::tr("Show this help")},
        {"version", "", Text::tr("Show Tandem's version")},
    };
}

QList<CommandRow> commandRows() {
    return {
        {"setup", "",
         "yes dry-run skip-to-step validate-only from gpus index rocm torch triton python scope keep-kit dir",
         Text::tr("Run all six steps")},
        {"preflight", "", "python", Text::tr("1. Check that this PC is ready")},
        {"detect", "", "from gpus", Text::tr("2. Find the GPUs and recommend a layout")},
        {"install", "", "yes dry-run from gpus index rocm torch triton into python",
         Text::tr("3. Install ROCm, and PyTorch if asked, in a venv")},
        {"rewire", "", "yes dry-run scope keep-kit", Text::tr("4. Make the venv the ROCm of new shells")},
        {"helper", "", "yes dry-run gpus dir", Text::tr("5. Write activate-dgpu and deactivate-dgpu")},
        {"validate", "", "gpus gpu check", Text::tr("6. Prove that each GPU computes right, and measure its speed")},
        {"topology", "", "bandwidth out", Text::tr("Show how the GPUs are joined")},
        {"diagnose", "", "fix yes dry-run index python", Text::tr("Name the cause of a trouble, and the next step")},
        {"report", "", "out", Text::tr("Describe this PC for a bug report, without personal data")},
        {"explain", "FILE", "", Text::tr("Name the causes that a log or an error proves; - is standard input")},
        {"ollama", "ACTION [MODEL]", "yes dry-run gpu",
         Text::tr("One model on each GPU: status, on, off, pin MODEL, unpin MODEL, test or start")},
        {"rollback", "", "yes dry-run entry all", Text::tr("Take back Tandem's changes; the venv is kept")},
        {"uninstall", "", "yes dry-run", Text::tr("Roll back, and delete what Tandem installed")},
        {"storage", "", "", Text::tr("Show what takes up disk space")},
        {"clear-cache", "", "yes dry-run", Text::tr("Delete the downloaded files")},
        {"get", "PROGRAM", "yes dry-run",
         Text::tr("Install with winget: %1").arg(catalogue().prerequisites.keys().join(", "))},
        {"history", "", "", Text::tr("List every change that Tandem made")},
        {"recover", "", "finish undo", Text::tr("Deal with a run that was cut off")},
        {"run", "-- PROGRAM ARGS...", "gpu", Text::tr("Run a program on one GPU")},
        {"build", "FILE.hip", "gpu out no-run", Text::tr("Build a HIP file for one GPU, and run it there")},
        {"locate", "", "gpu discrete stack", Text::tr("Print a GPU's HIP index as it is now")},
        {"sandbox", "create DIR", "profile", Text::tr("Make a pretend PC to try all this on")},
        {"elevated", "FILE SHA256", "", {}},
    };
}

Result<> checkOperands(const Arguments &arguments, const CommandRow &row) {
    if (row.name == u"ollama")
        return checkOllamaArguments(arguments);
    const QStringList &operands = arguments.operands;
    const bool fits = row.name == u"run"       ? !operands.isEmpty()
                      : row.name == u"sandbox" ? operands.size() == 2 && operands.first() == u"create"
                                               : operands.size() == row.operands.split(u' ', Qt::SkipEmptyParts).size();
    if (!fits && row.operands.isEmpty())
        return usageError(Text::tr("%1 does not take \"%2\".").arg(row.name, operands.first()));
    if (!fits)
        return usageError(Text::tr("%1 must be followed by: %2").arg(row.name, row.operands));
    if (row.options.split(u' ').contains("gpu") && row.name != u"validate" && !arguments.has("gpu"))
        return usageError(Text::tr("%1 needs --gpu.").arg(row.name));
    if (row.name == u"recover" && arguments.has("finish") == arguments.has("undo"))
        return usageError(Text::tr("recover needs either --finish or --undo."));
    for (const auto &[one, other] : {std::pair("entry", "all"), std::pair("skip-to-step", "validate-only")}) {
        if (arguments.has(one) && arguments.has(other))
            return usageError(Text::tr("--%1 and --%2 cannot be used together.").arg(one, other));
    }
    for (const QString &check : arguments.has("check") ? arguments.value("check").split(u',') : QStringList()) {
        if (!checkIds().contains(check))
            return usageError(
                Text::tr("There is no check \"%1\". The checks are: %2.").arg(check, checkIds().join(", ")));
    }
    if (arguments.has("entry") && arguments.value("entry").toInt() <= 0)
        return usageError(Text::tr("--entry takes a number from the history."));
    return {};
}

} // namespace

Finding usageError(const QString &sentence) {
    return Finding::fail("usage", {sentence});
}

Result<Arguments> parseArguments(const QStringList &words) {
    QCommandLineParser parser;
    for (const OptionRow &row : optionRows()) {
        const bool hasLetter = row.name == u"help" || row.name == u"yes";
        parser.addOption({hasLetter ? QStringList{row.name, row.name.left(1)} : QStringList{row.name}, {}, row.value});
    }
    if (!parser.parse(words))
        return usageError(parser.errorText());
    if (parser.isSet("help") || parser.isSet("version"))
        return Arguments{.command = parser.isSet("help") ? "help" : "version"};

    Arguments arguments{.command = parser.positionalArguments().value(0),
                        .operands = parser.positionalArguments().mid(1)};
    if (arguments.command == u"help")
        return arguments;
    if (arguments.command.isEmpty())
        return usageError(Text::tr("No command was given."));
    const QList<CommandRow> commands = commandRows();
    const auto command = std::ranges::find(commands, arguments.command, &CommandRow::name);
    if (command == commands.end())
        return usageError(Text::tr("There is no command \"%1\".").arg(arguments.command));

    // A script may say --yes to everything; where nothing is asked, it does no harm.
    const QStringList allowed = (everywhere + " yes " + command->options).split(u' ');
    for (const OptionRow &row : optionRows()) {
        if (!parser.isSet(row.name))
            continue;
        const QString value = row.value.isEmpty() ? QString() : parser.value(row.name);
        if (!allowed.contains(row.name))
            return usageError(Text::tr("%1 does not take --%2.").arg(command->name, row.name));
        const bool isAllowed = row.value.contains(u'|') ? row.value.split(u'|').contains(value) : !value.isEmpty();
        if (!row.value.isEmpty() && !isAllowed)
            return usageError(Text::tr("--%1 takes %2, not \"%3\".").arg(row.name, row.value, value));
        arguments.options.insert(row.name, value);
    }
    const Result<> checked = checkOperands(arguments, *command);
    return checked ? Result(arguments) : checked.error();
}

QString helpText() {
    constexpr int column = 31;
    QString text = Text::tr("Tandem makes every AMD GPU in this PC work for ROCm, proves it, and can undo it.") +
                   "\n\ntandem-cli [OPTIONS] COMMAND\n\n" + Text::tr("Commands:") + u'\n';
    for (const CommandRow &row : commandRows()) {
        if (row.purpose.isEmpty())
            continue;
        text += ("  " + row.name + u' ' + row.operands).leftJustified(column) + row.purpose + u'\n';
        if (!row.options.isEmpty())
            text += "      --" + row.options.split(u' ').join(" --") + u'\n';
    }
    text += u'\n' + Text::tr("Options (every command takes the first five):") + u'\n';
    for (const OptionRow &row : optionRows())
        text += ("  --" + row.name + u' ' + row.value).leftJustified(column) + row.purpose + u'\n';
    return text + u'\n' +
           Text::tr("Exit status: 0 done, 1 a check or step failed, 2 bad usage or input, 3 cancelled or declined.");
}

} // namespace tandem::cli
