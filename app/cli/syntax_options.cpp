#include "app/cli/cli_text.h"
#include "app/cli/syntax.h"
#include "core/base/language.h"
#include "core/sandbox/sandbox.h"
#include "core/setup/install_source.h"
#include "core/validation/checks.h"

#include <algorithm>

namespace tandem::cli {
namespace {

QList<Option> otherOptions() {
    return {
        {"yes", "", Text::tr("Do not ask before changing anything")},
        {"dry-run", "", Text::tr("Print the plan and change nothing")},
        {"for", "GOAL,...", Text::tr("Do what these goals need, after one question: %1").arg(goalIds().join(", "))},
        {"hardware", "", Text::tr("Also test every GPU and link, and add the raw answers")},
        {"skip-to-step", "1|2|3|4|5|6", Text::tr("Start at this step")},
        {"validate-only", "", Text::tr("Run only the last step")},
        {"from", "FILE",
         Text::tr("Take the GPUs from what hipInfo, rocminfo, dxdiag, Ollama or a like program printed; - is standard "
                  "input")},
        {"gpus", "PCI,...", Text::tr("Use exactly these GPUs (remembered)")},
        {"forget-absent", "", Text::tr("Stop expecting the GPUs that were set up and are not attached")},
        {"index", "URL", Text::tr("Install from this index or folder, or one of: %1").arg(indexNames().join(", "))},
        {"rocm", "VERSION", Text::tr("Install this version of ROCm, or \"newest\"")},
        {"torch", "", Text::tr("Install PyTorch too")},
        {"triton", "", Text::tr("Install PyTorch and triton-windows too")},
        {"into", "VENV", Text::tr("Repair the app in this folder instead, as apps repair does")},
        {"python", "EXE", Text::tr("Use this Python for the venv")},
        {"rewire", "", Text::tr("Rewire even where that displaces an older HIP SDK")},
        {"scope", "user|machine", Text::tr("Rewire for you (the default), or for all users")},
        {"keep-kit", "", Text::tr("Leave rocm-dual-gpu-kit's variables as they are")},
        {"dir", "DIR", Text::tr("Write the scripts here (remembered; at first the install folder)")},
        {"entry", "N", Text::tr("Undo only this entry of the history, and any that built on it")},
        {"all", "", Text::tr("Undo the clean-up after rocm-dual-gpu-kit too")},
        {"finish", "", Text::tr("Carry the run to its end")},
        {"undo", "", Text::tr("Take the run back")},
        {"gpu", "GPU", Text::tr("igpu, dgpu, a part of its name, its number, or its PCI address")},
        {"check", "ID,...", Text::tr("Run only these: %1").arg(checkIds().join(", "))},
        {"free", "", Text::tr("Delete the earlier versions that are set aside")},
        {"bandwidth", "", Text::tr("Also measure every link")},
        {"out", "FILE", Text::tr("Save the result as .html, .csv or .json")},
        {"fix", "ID", Text::tr("Mend the finding that has this id, and check again")},
        {"no-run", "", Text::tr("Build the program, and do not run it")},
        {"discrete", "", Text::tr("Refuse an iGPU")},
        {"stack", "DIR", Text::tr("Refuse a GPU whose ROCm is not the one in DIR")},
        {"profile", "NAME", Text::tr("A JSON file, a saved report, or one of: %1").arg(profileNames().join(", "))},
    };
}

QList<Option> specialMeanings() {
    const QString replacesUnasked = Text::tr("Do not ask before replacing a file");
    return {
        {"index", "URL", Text::tr("Also check this package index"), "diagnose"},
        {"out", "FILE", Text::tr("Save the report as .md or .json"), "report"},
        {"out", "FILE", Text::tr("Give the built program this name"), "build"},
        {"gpu", "GPU",
         Text::tr("igpu, dgpu, a part of its name, its number, or its PCI address; several with commas between them; "
                  "or all"),
         "run"},
        {"yes", "", replacesUnasked, "build"},
        {"yes", "", replacesUnasked, "report"},
        {"yes", "", replacesUnasked, "topology"},
    };
}

} // namespace

QStringList Option::names() const {
    QStringList all{name};
    if (name == u"help" || name == u"yes")
        all << name.left(1);
    return all;
}

QString Option::spelling() const {
    const QString letter = names().value(1);
    return ((letter.isEmpty() ? QString() : u'-' + letter + ", ") + "--" + name + u' ' + value).trimmed();
}

QList<Option> commonOptions() {
    return {
        {"sandbox", "DIR", Text::tr("Work on the simulated PC in DIR, not on this one")},
        {"json", "", Text::tr("Print one JSON object; progress goes to standard error")},
        {"quiet", "", Text::tr("Print only what was asked for, warnings and failures")},
        {"verbose", "", Text::tr("Also print every check, and what the programs that Tandem runs print")},
        {"lang", languageCodes().join(u'|'), Text::tr("Use this language for this run")},
        {"root", "DIR", Text::tr("The install folder (remembered; at first C:\\rocm-sdk)")},
        {"layout", "split|unified", Text::tr("Overrule the recommended layout (remembered)")},
        {"help", "", Text::tr("Show the help")},
        {"version", "", Text::tr("Show Tandem's version")},
    };
}

QList<Option> allOptions(const QString &command) {
    QList<Option> all = commonOptions() + otherOptions();
    for (const VerbGroup &group : verbGroups()) {
        for (const Verb &verb : group.verbs) {
            for (const Option &option : verb.newOptions) {
                const auto usual = std::ranges::find(all, option.name, &Option::name);
                if (usual == all.end())
                    all += option;
                else if (verb.name == command)
                    *usual = option;
            }
        }
    }
    return all;
}

QList<Option> Verb::ownOptions() const {
    const QList<Option> rows = newOptions + specialMeanings() + otherOptions();
    QList<Option> own;
    for (const QString &wanted : options.split(u' ', Qt::SkipEmptyParts)) {
        own += *std::ranges::find_if(rows, [&](const Option &row) {
            return row.name == wanted && (row.command.isEmpty() || row.command == name);
        });
    }
    return own;
}

} // namespace tandem::cli
