#pragma once

#include "app/cli/screen.h"
#include "core/base/json.h"
#include "core/plan/journal.h"
#include "core/setup/step.h"
#include "core/validation/runs.h"

#include <QHash>

namespace tandem::cli {

/// All that the program says: text as it goes, or with --json one object at the end and the text on standard error.
class Output {
public:
    enum class Verbosity { Quiet, Usual, Verbose };

    explicit Output(bool asJson);
    void setVerbosity(Verbosity verbosity) { m_verbosity = verbosity; }
    [[nodiscard]] bool isQuiet() const { return m_verbosity == Verbosity::Quiet; }

    /// Keeps standard output for something else, as `run` and `locate` must.
    void useErrorStream() { m_textOnOutput = false; }
    void markSimulated(bool aloud);
    /// Makes the commands that advice quotes name this sandbox.
    static void adviseFor(const QString &sandbox);

    /// As it is, for what must not be wrapped: evidence, values and commands.
    void line(const QString &text) const;
    /// Wrapped on a terminal, with its later lines indented as far as `lead`.
    void say(const QString &text, const QString &lead = {}) const;
    /// As say(), for what is neither a result nor a trouble.
    void remark(const QString &text) const;
    /// Says it under a finding's sentence.
    void advise(const QString &text) const;
    /// After an empty line.
    void heading(const QString &text) const;
    [[nodiscard]] QString strong(const QString &text) const;
    /// The cells that a line may take; 0 in a file or a pipe.
    [[nodiscard]] qsizetype columns() const { return Screen::columns(textStream()); }
    /// To that stream whatever the options, with no line end added.
    void write(console::Stream stream, const QString &text) const;
    /// Clears the bar away, as before a program takes the terminal. Saying anything does so too.
    void endProgress() const { m_screen->endProgress(); }
    /// One that was shown already is not repeated.
    void findings(const Findings &found);
    /// As findings(), but those that passed are only counted.
    void findingsInBrief(const Findings &found);
    /// Each is shown, and has the app's id in JSON.
    void findingsOfApp(const Findings &found, const QString &id);
    void gpus(const StepReport &report, bool aloud);
    /// Gives the GPUs of the JSON object, which are `listed`, the speeds of this run.
    void speeds(const QList<Gpu> &listed, const CheckRun &run);
    /// One that nobody will be asked about is left out when quiet.
    void preview(const Preview &preview);
    /// As preview(), but it says only the summary unless verbose.
    void previewInBrief(const Preview &preview);
    void setWillAsk(bool willAsk) { m_willAsk = willAsk; }
    void history(const QList<JournalEntry> &entries);
    /// Adds a member to the JSON object.
    void set(const char *key, Json value) { m_document[key] = std::move(value); }

    [[nodiscard]] bool isJson() const { return m_asJson; }
    /// Passes progress on, as a bar on a terminal or as plain lines elsewhere. Programs' live output is passed on when
    /// verbose, and where it is the user's own program.
    [[nodiscard]] Task task(const std::stop_token &stop, bool runsUsersProgram) const;
    void finish() const;

private:
    [[nodiscard]] console::Stream textStream() const {
        return m_textOnOutput ? console::Stream::Output : console::Stream::Errors;
    }
    /// Adds it to the JSON object; false if it is there already.
    bool record(const Finding &finding);
    void record(const Preview &preview);
    void describePreview(const Preview &preview) const;
    void describeFinding(const Finding &finding) const;
    void variable(const VariableChange &change) const;

    std::unique_ptr<Screen> m_screen = std::make_unique<Screen>();
    bool m_asJson;
    bool m_textOnOutput;
    Verbosity m_verbosity = Verbosity::Usual;
    bool m_willAsk = true;
    QHash<QString, Findings> m_shown; ///< By their sentences.
    QMap<QString, QString> m_gpuLabels;
    QString m_checkedGpu;
    Json m_document;
};

} // namespace tandem::cli
