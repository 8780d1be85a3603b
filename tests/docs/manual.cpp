// Writes the generated part of the manual's pages; with --check it only fails if one of them is out of date.

#include "app/cli/syntax.h"
#include "core/base/text.h"
#include "core/gpu/catalogue.h"
#include "core/host/console.h"
#include "tests/support/all_kinds.h"
#include "tests/support/folders.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QFile>
#include <QRegularExpression>

#include <algorithm>

namespace tandem {
namespace {

const QString regenerate = QStringLiteral("cmake --build build/linux --target manual");
const QString opening = "<!-- Generated from here on. To renew it: " + regenerate + " -->\n";
const QString closing = QStringLiteral("<!-- End of the generated part. -->\n");

QString plain(QString text) {
    static const QRegularExpression special(R"([\\`*<\[$~]|(?<!\w)_|_(?!\w))");
    for (qsizetype at = text.size(); at > 0 && (at = text.lastIndexOf(special, at - 1)) >= 0;)
        text.insert(at, u'\\');
    return text;
}

QString code(const QString &text) {
    return u'`' + text + u'`';
}

QString row(QStringList cells) {
    return "| " + cells.replaceInStrings("|", "\\|").join(" | ") + " |\n";
}

QString table(const QStringList &header, const QString &rows) {
    return rows.isEmpty() ? QString()
                          : row(header) + u'|' + QString("---|").repeated(header.size()) + u'\n' + rows + u'\n';
}

QString explainedTable(const QStringList &header, const QList<cli::Explained> &list) {
    QString rows;
    for (const auto &[typed, purpose] : list)
        rows += row({code(typed), plain(purpose)});
    return table(header, rows);
}

QString optionTable(const QList<cli::Option> &options) {
    QList<cli::Explained> list;
    for (const cli::Option &option : options)
        list += cli::Explained{option.spelling(), option.purpose};
    return explainedTable({"Option", "What it does"}, list);
}

QString verbSection(const cli::Verb &verb) {
    QString examples;
    for (const auto &[typed, purpose] : verb.examples)
        examples += "# " + purpose + "\ntandem-cli " + typed + u'\n';
    static const QRegularExpression number(R"(^(\d)\. )");
    return "### " + verb.name + "\n\n" + plain(verb.purpose).replace(number, "Step \\1: ") + ".\n\n" +
           code(verb.usage()) + "\n\n" + explainedTable({"Action", "What it does"}, verb.actions) +
           optionTable(verb.ownOptions()) + "```\n" + examples + "```\n\n";
}

QString commands() {
    QString contents;
    QString sections;
    for (const cli::VerbGroup &group : cli::verbGroups()) {
        QStringList links;
        sections += "## " + group.title + "\n\n";
        for (const cli::Verb &verb : group.verbs) {
            links += u'[' + code(verb.name) + "](#" + verb.name + u')';
            sections += verbSection(verb);
        }
        contents += row({group.title, links.join(", ")});
    }
    return table({"For", "Commands"}, contents) + "## Options of every command\n\n" +
           optionTable(cli::commonOptions()) + "## Exit status\n\n" +
           explainedTable({"Status", "Meaning"}, cli::exitStatuses()) + sections;
}

using Names = QMap<QString, QString>;

// From the hints for translators, such as "%1 = GPU, %2 = target". By the kind's id, and then by placeholder.
QMap<QString, Names> placeholderNames() {
    static const QRegularExpression kind(R"(^inline const \w+Kind<.*> \w+\{.([\w/.-]+))");
    static const QRegularExpression hint(R"((%\d) = ([^,]+))");
    QMap<QString, Names> names;
    for (const QString &folder : {sourcePath("core"), sourcePath("app")}) {
        for (QDirIterator files(folder, {"findings.h"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            QString id;
            for (const QString &line : splitLines(*readTextFile(files.next()))) {
                if (const QRegularExpressionMatch match = kind.match(line); match.hasMatch())
                    id = match.captured(1);
                for (const QRegularExpressionMatch &match : hint.globalMatch(line.contains("//: ") ? line : QString()))
                    names[id].insert(match.captured(1), match.captured(2));
            }
        }
    }
    return names;
}

QString readable(const char *sentence, const Names &names) {
    QString text = plain(sentence);
    for (const auto &[placeholder, name] : names.asKeyValueRange())
        text.replace(placeholder, "‹" + name + "›");
    return text;
}

QString findings() {
    const QMap<QString, Names> names = placeholderNames();
    QMap<QString, QList<Sentences>> byId;
    for (const Sentences &sentences : allSentences())
        byId[sentences.findingId()] += sentences;
    QString troubles;
    QString notes;
    for (const auto &[id, wordings] : byId.asKeyValueRange()) {
        const bool hasFix = std::ranges::any_of(wordings, [](const Sentences &one) { return one.fix != nullptr; });
        QStringList rows;
        for (const Sentences &one : std::as_const(wordings)) {
            QStringList cells{code(id), readable(one.message, names[one.id])};
            rows += row(hasFix ? cells << readable(one.fix, names[one.id]) : cells);
        }
        rows.removeDuplicates();
        (hasFix ? troubles : notes) += rows.join(QString());
    }
    return "## Findings with a next step\n\n" + table({"Id", "What it means", "What to do"}, troubles) +
           "## Findings that only inform\n\n" + table({"Id", "What it means"}, notes);
}

QString gpuRow(const QString &arch, GpuKind kind) {
    QStringList names;
    QStringList ids;
    for (const auto &[id, model] : catalogue().models.asKeyValueRange()) {
        if (model.arch == arch && model.kind == kind) {
            names += model.names;
            ids += id;
        }
    }
    names.removeDuplicates();
    std::ranges::sort(names, std::greater());
    QStringList sdks;
    for (const auto &[version, archs] : catalogue().hipSdkArchs.asKeyValueRange()) {
        if (archs.contains(arch))
            sdks += version.toString();
    }
    return ids.isEmpty() ? QString()
                         : row({code(arch), kind == GpuKind::Integrated ? "iGPU" : "dGPU", plain(names.join(", ")),
                                ids.join(", "), sdks.isEmpty() ? "None" : sdks.join(", ")});
}

QString gpuTable(QStringList archs) {
    archs.removeDuplicates();
    std::ranges::sort(archs, std::greater(), [](const QString &arch) { return std::pair(arch.size(), arch); });
    QString rows;
    for (const QString &arch : std::as_const(archs))
        rows += gpuRow(arch, GpuKind::Discrete) + gpuRow(arch, GpuKind::Integrated);
    return table({"Target", "Kind", "Sold as", "PCI device ids", "HIP SDK"}, rows);
}

QString gpus() {
    const Catalogue &known = catalogue();
    QStringList used;
    for (const Catalogue::Model &model : known.models) {
        if (!known.unsupportedArchs.contains(model.arch) && !known.displayOnlyArchs.contains(model.arch))
            used += model.arch;
    }
    QString drivers;
    for (const auto &[rocm, driver] : known.rocmDrivers.asKeyValueRange())
        drivers += row({rocm.toString(), driver.version, driver.adrenalin});
    return "## Set up by default\n\n" + gpuTable(used) + "## Too slow to be ticked by default\n\n" +
           gpuTable(known.displayOnlyArchs) + "## Not supported by ROCm on Windows\n\n" +
           gpuTable(known.unsupportedArchs) + "## Drivers\n\n" +
           table({"From ROCm", "Oldest driver", "Adrenalin release to install"}, drivers) +
           "ROCm programs are reported to fail on Adrenalin " + known.badDrivers.join(", ") +
           ". One program can use GPUs of two targets from ROCm " + known.mixedGpusFrom + " on.\n\n";
}

bool complain(const QString &page, const QString &trouble) {
    console::write(console::Stream::Errors, "docs/reference/" + page + u' ' + trouble + u'\n');
    return false;
}

bool renew(const QString &page, const QString &generated, bool onlyChecks) {
    QFile file(sourcePath("docs/reference/" + page));
    const Result<QString> stored = readTextFile(file.fileName());
    const QString text = stored ? splitLines(*stored).join(u'\n') : QString();
    const qsizetype start = text.indexOf(opening);
    const qsizetype end = text.indexOf(closing);
    if (start < 0 || end < start)
        return complain(page, "lacks the two comments around its generated part.");
    const QString renewed = text.left(start) + opening + u'\n' + generated + text.mid(end);
    if (renewed == text)
        return true;
    if (onlyChecks)
        return complain(page, "is out of date. Run: " + regenerate);
    const QByteArray bytes = renewed.toUtf8();
    return (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush()) ||
           complain(page, "could not be written: " + file.errorString());
}

} // namespace
} // namespace tandem

int main(int argc, char *argv[]) {
    using namespace tandem;
    const QCoreApplication application(argc, argv);
    const bool onlyChecks = QCoreApplication::arguments().contains("--check");
    const QList<bool> renewed{renew("cli.md", commands(), onlyChecks), renew("gpus.md", gpus(), onlyChecks),
                              renew("findings.md", findings(), onlyChecks)};
    return renewed.contains(false) ? 1 : 0;
}
