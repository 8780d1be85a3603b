#include "app/gui/shell/options.h"

#include "core/base/language.h"
#include "core/sandbox/sandbox.h"

#include <QCommandLineParser>

namespace tandem {
namespace {

QString helpText(const QList<QCommandLineOption> &options) {
    constexpr int descriptionColumn = 22;
    QStringList lines{Options::tr("Usage: tandem [OPTIONS]"),
                      Options::tr("Makes every AMD GPU in this PC work for ROCm, proves it, and can undo it."),
                      {}};
    for (const QCommandLineOption &option : options) {
        const QString name = option.names().constLast();
        const QString value = name == u"demo" ? QStringLiteral("[PROFILE]") : option.valueName();
        lines << QStringLiteral("  --%1 %2").arg(name, value).leftJustified(descriptionColumn) + option.description();
    }
    lines << QString() << Options::tr("Profiles: %1").arg(profileNames().join(u", "));
    return lines.join(u'\n');
}

} // namespace

QString Options::languageIn(const QStringList &arguments) {
    for (qsizetype place = 0; place < arguments.size(); ++place) {
        if (arguments[place].section(u'=', 0, 0) == u"--lang")
            return arguments[place].contains(u'=') ? arguments[place].section(u'=', 1) : arguments.value(place + 1);
    }
    return {};
}

Options Options::parse(const QStringList &arguments) {
    const QCommandLineOption demo("demo", tr("Try Tandem on a simulated PC that is thrown away afterwards."));
    const QCommandLineOption folder("sandbox", tr("Work on the simulated PC that is kept in DIR."), "DIR");
    const QCommandLineOption skip("skip-to-step", tr("Start at step N, from 1 to 7."), "N");
    const QCommandLineOption validate("validate-only", tr("Go straight to testing the GPUs."));
    const QCommandLineOption undo("rollback", tr("Offer to restore your settings."));
    const QCommandLineOption doctor("diagnose", tr("Open the doctor, which looks for the cause of a trouble."));
    const QCommandLineOption app("start-app", tr("Start an app on its GPU, as its shortcut does."), "ID");
    const QCommandLineOption lang("lang", tr("Use one of these languages: %1.").arg(languageCodes().join(u", ")),
                                  "CODE");
    const QCommandLineOption help(QStringList{"h", "help"}, tr("Show this help."));
    const QCommandLineOption version("version", tr("Show Tandem’s version."));
    const QList<QCommandLineOption> all{demo, folder, skip, validate, undo, doctor, app, lang, help, version};

    QCommandLineParser parser;
    parser.addOptions(all);
    if (!parser.parse(arguments))
        return {.error = parser.errorText()};
    if (parser.isSet(help))
        return {.answer = helpText(all)};
    if (parser.isSet(version))
        return {.answer = QStringLiteral("Tandem " TANDEM_VERSION)};
    for (const auto &[one, other] :
         {std::pair{demo, folder}, {skip, validate}, {skip, undo}, {validate, undo}, {undo, doctor}}) {
        if (parser.isSet(one) && parser.isSet(other))
            return {.error = tr("--%1 and --%2 cannot be used together.").arg(one.names()[0], other.names()[0])};
    }

    Options options{.language = parser.value(lang),
                    .rollBack = parser.isSet(undo),
                    .diagnose = parser.isSet(doctor),
                    .appToStart = parser.value(app)};
    QStringList rest = parser.positionalArguments();
    if (parser.isSet(demo))
        options.demoProfile = rest.isEmpty() ? defaultProfile : rest.takeFirst();
    if (!rest.isEmpty())
        return {.error = tr("Unexpected argument '%1'.").arg(rest.first())};
    if (parser.isSet(folder))
        options.sandbox = parser.value(folder);
    if (options.sandbox && options.sandbox->isEmpty())
        return {.error = tr("--sandbox needs a folder.")};
    if (parser.isSet(lang) && !languageCode(options.language))
        return {.error = tr("--lang takes one of %1, not '%2'.").arg(languageCodes().join(u", "), options.language)};
    if (parser.isSet(validate))
        options.firstStep = Step::Validate;
    if (parser.isSet(skip)) {
        const int number = parser.value(skip).toInt();
        if (number < 1 || number > wizardSteps.size())
            return {.error = tr("--skip-to-step takes a number from 1 to 7, not '%1'.").arg(parser.value(skip))};
        options.firstStep = wizardSteps[number - 1];
    }
    return options;
}

} // namespace tandem
