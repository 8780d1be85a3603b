#include "app/cli/arguments.h"

#include "app/cli/cli_text.h"
#include "app/cli/findings.h"
#include "app/cli/suggestion.h"
#include "app/cli/syntax.h"
#include "core/base/language.h"
#include "core/machine/settings.h"
#include "core/validation/checks.h"

#include <QCommandLineParser>

#include <algorithm>

namespace tandem::cli {
namespace {

// Gives whether every option was well formed. `arguments` gets the rest even if not.
bool read(const QStringList &words, const QList<Option> &options, Arguments &arguments) {
    QCommandLineParser parser;
    for (const Option &option : options)
        parser.addOption({option.names(), {}, option.value});
    QStringList spelled = words;
    // Windows' own way to ask for help.
    const auto end = std::ranges::find(spelled, "--");
    std::replace_if(spelled.begin(), end, [](const QString &word) { return word == u"/?" || word == u"-?"; }, "--help");
    const bool isWellFormed = parser.parse(spelled);
    arguments = {.command = parser.positionalArguments().value(0), .operands = parser.positionalArguments().mid(1)};
    for (const Option &option : options) {
        if (parser.isSet(option.name))
            arguments.options.insert(option.name, option.value.isEmpty() ? QString() : parser.value(option.name));
    }
    return isWellFormed;
}

// An option may take a value with one command and none with another, so the command is found first.
bool read(const QStringList &words, Arguments &arguments) {
    read(words, allOptions(), arguments);
    return read(words, allOptions(arguments.command), arguments);
}

QStringList verbNames() {
    QStringList names;
    for (const VerbGroup &group : verbGroups()) {
        for (const Verb &verb : group.verbs)
            names += verb.name;
    }
    return names;
}

QStringList dashed(const QList<Option> &options) {
    QStringList names;
    for (const Option &option : options)
        names += "--" + option.name;
    return names;
}

// Qt's own account would split "-json" into letters, and suggest nothing.
Finding malformedOption(const QStringList &words, const std::optional<Verb> &verb) {
    const QList<Option> options = allOptions(verb ? verb->name : QString());
    for (qsizetype i = 1; i < words.size() && words[i] != u"--"; ++i) {
        const QString typed = words[i].section(u'=', 0, 0);
        if (!typed.startsWith(u'-') || words[i] == u"-")
            continue;
        const auto option = std::ranges::find_if(options, [&](const Option &one) {
            return typed == "--" + one.name || one.names().mid(1).contains(typed.mid(1));
        });
        if (option == options.end()) {
            return usageError(Text::tr("There is no option \"%1\".").arg(typed), typed,
                              verb ? dashed(verb->ownOptions() + commonOptions()) : dashed(options) + verbNames());
        }
        const bool hasValue = typed != words[i];
        if (option->value.isEmpty() && hasValue)
            return usageError(Text::tr("%1 does not take \"%2\".").arg(typed, words[i].section(u'=', 1)));
        if (!option->value.isEmpty() && !hasValue && ++i == words.size())
            return usageError(Text::tr("%1 must be followed by: %2").arg(typed, option->value));
    }
    return usageError(Text::tr("The options could not be read."));
}

Result<> checkOptions(const Arguments &arguments, const Verb &verb) {
    // A script may say --yes to everything; where nothing is asked, it does no harm.
    const QStringList allowed = dashed(verb.ownOptions() + commonOptions()) << "--yes";
    for (const Option &option : allOptions(verb.name)) {
        if (!arguments.has(option.name))
            continue;
        if (!allowed.contains("--" + option.name))
            return usageError(Text::tr("%1 does not take --%2.").arg(verb.name, option.name));
        const QString value = arguments.value(option.name);
        const QStringList choices = option.value.contains(u'|') ? option.value.split(u'|') : QStringList();
        const bool isAllowed = option.name == u"lang" ? languageCode(value).has_value()
                               : choices.isEmpty()    ? option.value.isEmpty() || !value.isEmpty()
                                                      : choices.contains(value);
        if (!isAllowed) {
            return usageError(Text::tr("--%1 takes %2, not \"%3\".").arg(option.name, option.value, value), value,
                              choices);
        }
    }
    return {};
}

Result<> checkOperands(const Arguments &arguments, const Verb &verb) {
    if (arguments.has("quiet") && arguments.has("verbose"))
        return usageError(Text::tr("--%1 and --%2 cannot be used together.").arg("quiet", "verbose"));
    if (verb.check)
        return verb.check(arguments);
    const QStringList &operands = arguments.operands;
    const qsizetype count = verb.operands.split(u' ', Qt::SkipEmptyParts).size();
    const QString incomplete = Text::tr("%1 must be followed by: %2").arg(verb.name, verb.operands);
    if (verb.name == u"sandbox" && operands.value(0) != u"create")
        return usageError(incomplete, operands.value(0), {"create"});
    if (verb.name == u"run" ? operands.isEmpty() : operands.size() < count)
        return usageError(incomplete);
    if (verb.name != u"run" && operands.size() > count)
        return usageError(Text::tr("%1 does not take \"%2\".").arg(verb.name, operands[count]), operands[count],
                          dashed(verb.ownOptions()));
    if (verb.options.split(u' ').contains("gpu") && verb.name != u"validate" && !arguments.has("gpu"))
        return usageError(Text::tr("%1 needs --gpu.").arg(verb.name));
    if (verb.name == u"recover" && arguments.has("finish") == arguments.has("undo"))
        return usageError(Text::tr("recover needs either --finish or --undo."));
    for (const auto &[one, other] :
         {std::pair("entry", "all"), std::pair("skip-to-step", "validate-only"), std::pair("for", "skip-to-step"),
          std::pair("for", "validate-only"), std::pair("for", "from")}) {
        if (arguments.has(one) && arguments.has(other))
            return usageError(Text::tr("--%1 and --%2 cannot be used together.").arg(one, other));
    }
    for (const QString &check : arguments.has("check") ? arguments.value("check").split(u',') : QStringList()) {
        if (!checkIds().contains(check)) {
            return usageError(
                Text::tr("There is no check \"%1\". The checks are: %2.").arg(check, checkIds().join(", ")), check,
                checkIds());
        }
    }
    for (const QString &goal : arguments.has("for") ? arguments.value("for").split(u',') : QStringList()) {
        if (!goalsFromIds({goal}))
            return usageError(Text::tr("--%1 takes %2, not \"%3\".").arg("for", goalIds().join(", "), goal), goal,
                              goalIds());
    }
    if (arguments.has("hardware") && !arguments.value("out").endsWith(u".json", Qt::CaseInsensitive))
        return usageError(Text::tr("%1 must be followed by: %2").arg("report --hardware", "--out FILE.json"));
    if (arguments.has("entry") && arguments.value("entry").toInt() <= 0)
        return usageError(Text::tr("--entry takes a number from the history."));
    return {};
}

// With nothing to suggest, the command's own help is the best next step.
Finding pointingToHelp(const Finding &error, const std::optional<Verb> &verb) {
    if (!verb || verb->purpose.isEmpty() || !error.wording.isEmpty())
        return error;
    return Finding::fail(kinds::usageCommand, {argumentText(error.arguments.first()), verb->name});
}

} // namespace

Finding usageError(const QString &sentence) {
    return Finding::fail(kinds::usage, {sentence});
}

Finding usageError(const QString &sentence, const QString &typed, const QStringList &choices) {
    const QString meant = closest(typed, choices);
    return meant.isEmpty() ? usageError(sentence) : Finding::fail(kinds::usageMistyped, {sentence, meant});
}

Finding unknownCommand(const QString &typed) {
    QString word = typed;
    for (const VerbGroup &group : verbGroups()) {
        for (const Verb &verb : group.verbs) {
            if (verb.guesses.split(u' ', Qt::SkipEmptyParts).contains(typed, Qt::CaseInsensitive))
                word = verb.name;
        }
    }
    return usageError(Text::tr("There is no command \"%1\".").arg(typed), word, verbNames() << "help" << "--version");
}

Arguments preparse(const QStringList &words) {
    Arguments arguments;
    read(words, arguments);
    return arguments;
}

Result<Arguments> parseArguments(const QStringList &words) {
    Arguments arguments;
    const bool isWellFormed = read(words, arguments);
    const std::optional<Verb> verb = findVerb(arguments.command);
    if (!isWellFormed)
        return pointingToHelp(malformedOption(words, verb), verb);
    if (arguments.command == u"help" || arguments.has("help"))
        return Arguments{"help", {arguments.command == u"help" ? arguments.operands.value(0) : arguments.command}};
    if (arguments.has("version"))
        return Arguments{"version"};
    if (arguments.command.isEmpty())
        return usageError(Text::tr("No command was given."));
    if (!verb)
        return unknownCommand(arguments.command);
    for (const Result<> &checked : {checkOptions(arguments, *verb), checkOperands(arguments, *verb)}) {
        if (!checked)
            return pointingToHelp(checked.error(), verb);
    }
    return arguments;
}

} // namespace tandem::cli
