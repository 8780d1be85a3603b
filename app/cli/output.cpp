#include "app/cli/output.h"

#include "app/cli/cli_text.h"
#include "app/cli/text_layout.h"
#include "core/base/advice.h"
#include "core/machine/report_json.h"
#include "core/plan/change_json.h"
#include "core/setup/features.h"

#include <mutex>

namespace tandem::cli {
namespace {

// Wide enough for every status word of this language.
QString findingIndent() {
    qsizetype cells = 12;
    for (const Status status : {Status::Pass, Status::Warn, Status::Fail, Status::Skipped})
        cells = std::max(cells, cellsOf(statusWord(status)) + 3);
    return spaces(cells);
}

Style styleOf(Status status) {
    static constexpr Style styles[] = {Style::Green, Style::Yellow, Style::Red, Style::Faint};
    return styles[static_cast<int>(status)];
}

QString valueText(const MaybeValue &value) {
    if (!value)
        return Text::tr("(not set)");
    return value->text.isEmpty() ? Text::tr("(empty)") : value->text;
}

QString stateText(const JournalEntry &entry) {
    if (entry.isRestorable)
        return Text::tr("(done; the earlier packages are set aside)");
    switch (entry.state) {
    case JournalEntry::State::Applying:
    case JournalEntry::State::Undoing:
        return Text::tr("(cut off)");
    case JournalEntry::State::Undone:
        return Text::tr("(undone)");
    case JournalEntry::State::Stopped:
        return Text::tr("(stopped before the end)");
    case JournalEntry::State::Applied:
        break;
    }
    if (!entry.setAsideIn().isEmpty())
        return Text::tr("(done; the earlier packages can no longer be restored)");
    return entry.canBeUndone() ? Text::tr("(in force)") : Text::tr("(done; rollback leaves it)");
}

Json stackOf(const Placement &placement) {
    if (!placement.chosen)
        return {};
    return placement.stack == Stack::Kind::Sdk ? "sdk" : placement.stack == Stack::Kind::Driver ? "driver" : "venv";
}

} // namespace

Output::Output(bool asJson) : m_asJson(asJson), m_textOnOutput(!asJson), m_document(newDocument(false)) {}

void Output::markSimulated(bool aloud) {
    m_document["simulated"] = true;
    if (aloud)
        remark(Text::tr("This is a simulated PC. No real GPU or setting is involved."));
}

void Output::adviseFor(const QString &sandbox) {
    aimAdviceAt(console::typedWord(sandbox));
}

void Output::line(const QString &text) const {
    write(textStream(), text + u'\n');
}

void Output::say(const QString &text, const QString &lead) const {
    line(hanging(lead, text, columns()));
}

void Output::remark(const QString &text) const {
    if (!isQuiet())
        say(text);
}

void Output::advise(const QString &text) const {
    say(text, findingIndent());
}

void Output::heading(const QString &text) const {
    line(u'\n' + strong(hanging({}, text, columns())));
}

QString Output::strong(const QString &text) const {
    return m_screen->styled(textStream(), text, Style::Strong);
}

void Output::write(console::Stream stream, const QString &text) const {
    endProgress();
    m_screen->write(stream, text);
}

bool Output::record(const Finding &finding) {
    Findings &alike = m_shown[finding.message()];
    if (alike.contains(finding))
        return false;
    alike += finding;
    m_document["findings"].push_back(toJson(finding));
    return true;
}

void Output::findingsInBrief(const Findings &found) {
    int passed = 0;
    for (const Finding &finding : found) {
        if (m_verbosity == Verbosity::Verbose || finding.isTrouble())
            findings({finding});
        else if (record(finding) && finding.status == Status::Pass)
            ++passed;
    }
    if (passed > 0)
        remark("  " + QCoreApplication::translate("Cli", "%n check(s) passed.", nullptr, passed));
}

void Output::findings(const Findings &found) {
    for (const Finding &finding : found) {
        if (!record(finding) || (isQuiet() && !finding.isTrouble()))
            continue;
        // The checks come GPU by GPU, and their sentences do not repeat its name.
        const bool isCheck = !finding.check.isEmpty();
        if (isCheck && std::exchange(m_checkedGpu, finding.gpu) != finding.gpu && m_gpuLabels.contains(finding.gpu))
            line(strong(m_gpuLabels.value(finding.gpu)));
        describeFinding(finding);
    }
}

void Output::findingsOfApp(const Findings &found, const QString &id) {
    for (const Finding &finding : found) {
        Json json = toJson(finding);
        json["app"] = id;
        m_document["findings"].push_back(json);
        if (!isQuiet() || finding.isTrouble())
            describeFinding(finding);
    }
}

void Output::describeFinding(const Finding &finding) const {
    const QString word = finding.word();
    //: The name of a check, and the sentence that gives its result
    const QString ofCheck = Text::tr("%1: %2");
    const QString message =
        finding.check.isEmpty() ? finding.message() : ofCheck.arg(checkTitle(finding.check), finding.message());
    const QString indent = findingIndent();
    line(hanging(padded("  " + word, indent.size()), message, columns())
             .replace(2, word.size(), m_screen->styled(textStream(), word, styleOf(finding.status))));
    if (finding.status != Status::Pass && !finding.evidence.isEmpty()) {
        for (const QString &evidence : finding.evidence.split(u'\n'))
            line(indent + m_screen->styled(textStream(), "| " + evidence, Style::Faint));
    }
    if (!finding.advice().isEmpty())
        advise(finding.advice());
}

void Output::gpus(const StepReport &report, bool aloud) {
    if (report.machine.gpus.isEmpty())
        return;
    Json &listed = m_document["gpus"] = Json::array();
    for (const Gpu &gpu : report.machine.gpus) {
        const qsizetype index = static_cast<qsizetype>(listed.size());
        listed.push_back(toJson(gpu));
        listed.back()["speeds"] = toJson(speedsOf(gpu, report.findings));
        m_gpuLabels.insert(gpu.pci, gpu.label());
        if (report.arrangement) {
            listed.back()["chosen"] = report.arrangement->placements[index].chosen;
            listed.back()["stack"] = stackOf(report.arrangement->placements[index]);
        }
        QStringList facts{gpu.number < 0 ? QString() : Text::tr("GPU %1").arg(gpu.number),
                          gpu.kind == GpuKind::Integrated ? Text::tr("iGPU") : Text::tr("dGPU"), gpu.label(), gpu.arch,
                          gpu.memory > 0 ? formatBytes(gpu.memory) : QString()};
        facts.removeAll(QString());
        if (aloud)
            say(facts.join("  "), "  ");
    }
    if (report.arrangement)
        m_document["layout"] = layoutId(report.arrangement->layout);
}

void Output::speeds(const QList<Gpu> &listed, const CheckRun &run) {
    for (qsizetype i = 0; i < listed.size(); ++i) {
        if (const GpuResult *result = run.resultOf(listed[i].identity()))
            m_document["gpus"][i]["speeds"] = toJson(result->speeds);
    }
}

void Output::variable(const VariableChange &change) const {
    //: The label of a variable's value before a change
    const QString before = Text::tr("before:");
    //: The label of a variable's value after a change
    const QString after = Text::tr("after:");
    const qsizetype cells = std::max(cellsOf(before), cellsOf(after)) + 1;
    line("      " + padded(before, cells) + valueText(change.before));
    line("      " + padded(after, cells) + valueText(change.after));
}

void Output::record(const Preview &preview) {
    Json empty{{"actions", Json::array()},
               {"variables", Json::array()},
               {"commands", Json::array()},
               {"needsAdministrator", false},
               {"irreversible", Json::array()}};
    Json &plan = m_document.emplace("plan", std::move(empty)).first.value();
    for (const QString &action : preview.actions)
        plan["actions"].push_back(action);
    for (const QString &action : preview.irreversible)
        plan["irreversible"].push_back(action);
    for (const VariableChange &change : preview.variables)
        plan["variables"].push_back(toJson(Change(change)));
    for (const CommandChange &command : preview.commands) {
        plan["commands"].push_back(
            {{"name", command.name}, {"before", textOrNull(command.before)}, {"after", textOrNull(command.after)}});
    }
    if (preview.needsAdministrator)
        plan["needsAdministrator"] = true;
}

void Output::preview(const Preview &preview) {
    record(preview);
    describePreview(preview);
}

void Output::previewInBrief(const Preview &preview) {
    record(preview);
    Preview brief{.needsAdministrator = preview.needsAdministrator};
    for (const Preview::Line &line : preview.summary) {
        brief.actions += line.text;
        if (line.isForGood)
            brief.irreversible += line.text;
    }
    describePreview(m_verbosity == Verbosity::Verbose ? preview : brief);
}

void Output::describePreview(const Preview &preview) const {
    if (isQuiet() && !m_willAsk)
        return;
    if (!preview.isEmpty())
        //: Above a list of changes, each a line of its own
        line(strong(Text::tr("Tandem will:")));
    QHash<QString, VariableChange> variables;
    for (const VariableChange &change : preview.variables)
        variables.insert(describe(change), change);
    for (const QString &action : preview.actions) {
        //: %1 is a line of a plan, such as "Delete C:\x"
        say(preview.irreversible.contains(action) ? Text::tr("%1 (cannot be undone)").arg(action) : action, "  - ");
        if (const auto change = variables.constFind(action); change != variables.cend())
            variable(*change);
    }
    QStringList names;
    for (const CommandChange &command : preview.commands)
        names += command.name;
    if (!names.isEmpty())
        say(Text::tr("In a new shell, these commands will change:"));
    if (!names.isEmpty() && m_verbosity != Verbosity::Verbose)
        say(names.join(", "), "  ");
    for (const CommandChange &command : m_verbosity == Verbosity::Verbose ? preview.commands : QList<CommandChange>()) {
        const auto place = [](const QString &file) { return file.isEmpty() ? Text::tr("(not found)") : file; };
        line("  " + command.name + ": " + place(command.before) + " -> " + place(command.after));
    }
    if (preview.needsAdministrator)
        say(Text::tr("Windows will ask for administrator rights."));
}

void Output::history(const QList<JournalEntry> &entries) {
    Json &listed = m_document["history"] = Json::array();
    if (entries.isEmpty())
        say(Text::tr("Tandem has changed nothing on this PC."));
    for (const JournalEntry &entry : entries) {
        line(QStringList{QString::number(entry.id), entry.time.toLocalTime().toString("yyyy-MM-dd HH:mm"),
                         titleOf(entry), stateText(entry)}
                 .join("  "));
        Json changes = Json::array();
        for (const Change &change : entry.changes) {
            say(describe(change), "  - ");
            changes.push_back(toJson(change));
            if (const auto *edit = std::get_if<VariableChange>(&change))
                variable(*edit);
            // A file's bytes are of use to the journal only.
            if (const auto *file = std::get_if<FileChange>(&change))
                changes.back() = {{"kind", "file"}, {"path", file->path}};
            if (const auto *operation = std::get_if<OperationRecord>(&change))
                changes.back() = {{"kind", "operation"}, {"operation", operation->kind}, {"text", describe(change)}};
        }
        listed.push_back({{"id", entry.id},
                          {"step", entry.step},
                          {"time", entry.time.toString(Qt::ISODate)},
                          {"state", stateId(entry.state)},
                          {"canBeUndone", entry.canBeUndone() || entry.isRestorable},
                          {"changes", changes}});
    }
}

Task Output::task(const std::stop_token &stop, bool runsUsersProgram) const {
    struct Latest {
        std::mutex mutex;
        int tenth = -1;
    };
    const auto latest = std::make_shared<Latest>();
    // Text that a pipe passes on would reach the terminal at any moment, and run into the bar.
    const bool hasBar = m_screen->canRedraw(console::Stream::Errors) && m_screen->canRedraw(textStream());
    Task task{.stop = stop,
              .onLine = [this](const QString &text) { m_screen->write(textStream(), "    " + text + u'\n'); },
              .onProgress =
                  [this, latest, hasBar, stop](const Progress &progress) {
                      if (hasBar) {
                          m_screen->showProgress(progress, stop);
                          return;
                      }
                      // A download reports several times a second; a line for every tenth is plenty.
                      const std::lock_guard lock(latest->mutex);
                      const int tenth = progress.thousandths < 0 ? -1 : progress.thousandths / 100;
                      if (std::exchange(latest->tenth, tenth) != tenth || tenth < 0)
                          m_screen->write(console::Stream::Errors, "  " + progress.phase + "...\n");
                  }};
    if (m_verbosity != Verbosity::Verbose && !runsUsersProgram)
        task.onLine = {};
    if (isQuiet())
        task.onProgress = {};
    return task;
}

void Output::finish() const {
    endProgress();
    // All else is escaped: PowerShell decodes a program's output in the console's code page, where only ASCII survives.
    if (m_asJson)
        write(console::Stream::Output,
              QString::fromStdString(m_document.dump(2, ' ', true, Json::error_handler_t::replace)) + u'\n');
}

} // namespace tandem::cli
