#pragma once

#include "core/base/json.h"
#include "core/plan/journal.h"
#include "core/steps/step.h"

namespace tandem::cli {

/// All that the program says: text as it goes, or with --json one object at the end and the text on standard error.
class Output {
public:
    explicit Output(bool asJson);

    /// Keeps standard output for something else, as `run` and `locate` must.
    void useErrorStream() { m_textOnOutput = false; }
    void markSimulated(bool aloud);

    void line(const QString &text) const;
    /// One that was shown already is not repeated.
    void findings(const Findings &found);
    void gpus(const Report &report, bool aloud);
    void preview(const Preview &preview);
    void history(const QList<JournalEntry> &entries);
    /// Adds a member to the JSON object.
    void set(const char *key, Json value) { m_document[key] = std::move(value); }

    [[nodiscard]] bool isJson() const { return m_asJson; }
    /// Passes live output and each new phase on.
    [[nodiscard]] Task task(std::stop_token stop) const;
    void finish() const;

private:
    void variable(const VariableChange &change) const;

    bool m_asJson;
    bool m_textOnOutput;
    Findings m_shown;
    QMap<QString, QString> m_gpuLabels;
    QString m_checkedGpu;
    Json m_document;
};

} // namespace tandem::cli
