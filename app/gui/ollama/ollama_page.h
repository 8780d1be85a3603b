#pragma once

#include "app/gui/setup/prerequisite_bar.h"
#include "app/gui/setup/step_page.h"
#include "app/gui/widgets/findings_view.h"

class QCheckBox;

namespace tandem {

struct OllamaProof;

/// The seventh page: the toggle, what Ollama sees, a GPU for each model, and the proof.
class OllamaPage : public StepPage {
    Q_OBJECT
public:
    explicit OllamaPage(Wizard &wizard);
    [[nodiscard]] Wording wording() const override;
    void present(const StepReport *report) override;

private:
    void presentStatus();
    void addTryBoxes(const OllamaStatus &status);
    void askForDownload();
    void start();
    void prove();
    void presentProof(const OllamaProof &proof);

    std::shared_ptr<const OllamaStatus> m_status;
    QWidget *m_toggle;
    FindingsView *m_findings = new FindingsView;
    Findings m_startFailures;
    PrerequisiteBar *m_prerequisites;
    QPushButton *m_start;
    QPushButton *m_mend;
    QWidget *m_models = new QWidget;
    QCheckBox *m_signIn;
    Card *m_proof = new Card;
    QPushButton *m_prove;
    QVBoxLayout *m_results;
};

} // namespace tandem
