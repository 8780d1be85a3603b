#include "app/cli/output.h"

#include "core/host/console.h"
#include "core/machine/report_json.h"
#include "core/plan/change_json.h"

#include <QCoreApplication>

#include <mutex>

namespace tandem::cli {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

const QString indent(12, u' ');

QString valueText(const MaybeValue &value) {
    if (!value)
        return Text::tr("(not set)");
    return value->text.isEmpty() ? Text::tr("(empty)") : value->text;
}

Json stackOf(const Placement &placement) {
    if (!placement.chosen)
        return {};
    return placement.stack == Stack::Kind::Sdk ? "sdk" : "venv";
}

} // namespace

Output::Output(bool asJson) : m_asJson(asJson), m_textOnOutput(!asJson), m_document(newDocument(false)) {}

void Output::markSimulated(bool aloud) {
    m_document["simulated"] = true;
    if (aloud)
        line(Text::tr("This is a simulated PC. No real GPU or setting is involved."));
}

void Output::line(const QString &text) const {
    console::write(m_textOnOutput ? console::Stream::Output : console::Stream::Errors, text + u'\n');
}

void Output::findings(const Findings &found) {
    for (const Finding &finding : found) {
        if (m_shown.contains(finding))
            continue;
        m_shown += finding;
        m_document["findings"].push_back(toJson(finding));
        // The checks come GPU by GPU, and their sentences do not repeat its name.
        const bool isCheck = !finding.check.isEmpty();
        if (isCheck && std::exchange(m_checkedGpu, finding.gpu) != finding.gpu && m_gpuLabels.contains(finding.gpu))
            line(m_gpuLabels.value(finding.gpu));
        line(("  " + statusWord(finding.status)).leftJustified(indent.size()) +
             (isCheck ? checkTitle(finding.check) + ": " : QString()) + finding.message());
        if (finding.status != Status::Pass && !finding.evidence.isEmpty())
            line(indent + "| " + QString(finding.evidence).replace(u'\n', u'\n' + indent + "| "));
        if (!finding.fix().isEmpty())
            line(indent + finding.fix());
    }
}

void Output::gpus(const Report &report, bool aloud) {
    if (report.machine.gpus.isEmpty())
        return;
    Json &listed = m_document["gpus"] = Json::array();
    for (const Gpu &gpu : report.machine.gpus) {
        const qsizetype index = static_cast<qsizetype>(listed.size());
        listed.push_back(toJson(gpu));
        m_gpuLabels.insert(gpu.pci, gpu.label());
        if (report.arrangement) {
            listed.back()["chosen"] = report.arrangement->placements[index].chosen;
            listed.back()["stack"] = stackOf(report.arrangement->placements[index]);
        }
        QStringList facts{gpu.kind == GpuKind::Integrated ? Text::tr("iGPU") : Text::tr("dGPU"), gpu.label(), gpu.arch,
                          gpu.memory > 0 ? formatBytes(gpu.memory) : QString()};
        facts.removeAll(QString());
        if (aloud)
            line("  " + facts.join("  "));
    }
    if (report.arrangement)
        m_document["layout"] = layoutId(report.arrangement->layout);
}

void Output::variable(const VariableChange &change) const {
    line("      " + Text::tr("before: %1").arg(valueText(change.before)));
    line("      " + Text::tr("after:  %1").arg(valueText(change.after)));
}

void Output::preview(const Preview &preview) {
    Json empty{{"actions", Json::array()},
               {"variables", Json::array()},
               {"commands", Json::array()},
               {"needsAdministrator", false}};
    Json &plan = m_document.emplace("plan", std::move(empty)).first.value();
    if (!preview.isEmpty())
        line(Text::tr("Tandem will:"));
    for (const QString &action : preview.actions) {
        plan["actions"].push_back(action);
        line("  - " + action);
        for (const VariableChange &change : preview.variables) {
            if (describe(change) == action) {
                plan["variables"].push_back(toJson(Change(change)));
                variable(change);
            }
        }
    }
    if (!preview.commands.isEmpty())
        line(Text::tr("In a new shell, these commands will change:"));
    for (const CommandChange &command : preview.commands) {
        plan["commands"].push_back(
            {{"name", command.name}, {"before", textOrNull(command.before)}, {"after", textOrNull(command.after)}});
        const auto place = [](const QString &file) { return file.isEmpty() ? Text::tr("(not found)") : file; };
        line("  " + command.name + ": " + place(command.before) + " -> " + place(command.after));
    }
    if (preview.needsAdministrator) {
        plan["needsAdministrator"] = true;
        line(Text::tr("Windows will ask for administrator rights."));
    }
}

void Output::history(const QList<JournalEntry> &entries) {
    Json &listed = m_document["history"] = Json::array();
    if (entries.isEmpty())
        line(Text::tr("Tandem has changed nothing on this PC."));
    for (const JournalEntry &entry : entries) {
        const QString state = entry.isInterrupted()                        ? Text::tr("cut off")
                              : entry.state == JournalEntry::State::Undone ? Text::tr("undone")
                                                                           : Text::tr("in force");
        line(QStringList{QString::number(entry.id), entry.time.toLocalTime().toString("yyyy-MM-dd HH:mm"),
                         stepTitle(entry.step), u'(' + state + u')'}
                 .join("  "));
        Json changes = Json::array();
        for (const Change &change : entry.changes) {
            line("  - " + describe(change));
            changes.push_back(toJson(change));
            if (const auto *edit = std::get_if<VariableChange>(&change))
                variable(*edit);
            // A file's bytes are of use to the journal only.
            if (const auto *file = std::get_if<FileChange>(&change))
                changes.back() = {{"kind", "file"}, {"path", file->path}};
        }
        listed.push_back({{"id", entry.id},
                          {"step", entry.step},
                          {"time", entry.time.toString(Qt::ISODate)},
                          {"state", stateId(entry.state)},
                          {"changes", changes}});
    }
}

Task Output::task(std::stop_token stop) const {
    struct Latest {
        std::mutex mutex;
        int tenth = -1;
    };
    const auto latest = std::make_shared<Latest>();
    return {.stop = std::move(stop),
            .onLine = [this](const QString &text) { line("    " + text); },
            .onProgress =
                [latest](const Progress &progress) {
                    // A download reports several times a second; a line for every tenth is plenty.
                    const std::lock_guard lock(latest->mutex);
                    const int tenth = progress.thousandths < 0 ? -1 : progress.thousandths / 100;
                    if (std::exchange(latest->tenth, tenth) != tenth || tenth < 0)
                        console::write(console::Stream::Errors, "  " + progress.phase + "...\n");
                }};
}

void Output::finish() const {
    if (m_asJson)
        console::write(console::Stream::Output, QString::fromUtf8(dumpJson(m_document, 2)));
}

} // namespace tandem::cli
