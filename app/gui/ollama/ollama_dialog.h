#pragma once

#include "app/gui/activity_view.h"
#include "app/gui/dialog.h"
#include "app/gui/findings_view.h"
#include "app/gui/preview_view.h"
#include "core/ollama/toggle.h"

namespace tandem {

/// Shows what the toggle or a pin would change, carries it out on the user's word, and says how it ended.
class OllamaDialog : public Dialog {
    Q_OBJECT
public:
    OllamaDialog(Wizard &wizard, QWidget *parent, const OllamaRequest &request);

private:
    enum class Stage { Working, Offering, Failed, Ended };

    void preview();
    void apply();
    void conclude(const Findings &findings);
    void enter(Stage stage);
    [[nodiscard]] static QString titleOf(const OllamaRequest &request);

    OllamaPreview m_offered;
    FindingsView *m_findings = new FindingsView;
    PreviewView *m_preview = new PreviewView;
    ActivityView *m_activity;
    QPushButton *m_close;
    QPushButton *m_retry;
    QPushButton *m_apply;
};

} // namespace tandem
