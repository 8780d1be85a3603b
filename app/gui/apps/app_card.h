#pragma once

#include "app/gui/widgets/findings_view.h"
#include "core/apps/pins.h"

class QCheckBox;
class QLineEdit;
class QRadioButton;

namespace tandem {

/// One app: what it would do, the choice of its GPU, and the one button that leads on.
class AppCard : public Card {
    Q_OBJECT
public:
    AppCard(const App &app, const Machine &machine);

    [[nodiscard]] const App &app() const { return m_app; }
    /// What is chosen on the card now.
    [[nodiscard]] apps::PinRequest choice() const;
    /// The GPU that the user has picked in place of the one that the card opened with; empty if they have not.
    [[nodiscard]] QString pickedGpu() const { return choice().gpu == m_firstPci ? QString() : choice().gpu; }
    [[nodiscard]] bool wantsTriton() const;
    /// What it is running on; none while it is not running.
    void setProof(const std::optional<Finding> &proof);
    /// Those of a check or a start.
    void setResults(const Findings &results);

signals:
    void readyingAsked();
    void repairAsked();
    void checkAsked();
    void cureAsked();
    void unremedyAsked();
    void startAsked();
    void unpinAsked();
    void forgetAsked();

private:
    void addGpus(const Machine &machine);
    void addOptions();
    QLayout *makeRareButtons();
    void addButtons();
    void refresh();

    App m_app;
    Findings m_judged;
    Findings m_results;
    std::optional<Finding> m_proof;
    QString m_pinnedPci;
    QString m_firstPci;
    FindingsView *m_findings = new FindingsView(FindingsView::Border::Bare);
    QList<std::pair<QRadioButton *, Gpu>> m_gpus;
    QWidget *m_options = nullptr;
    QCheckBox *m_onDesktop = nullptr;
    QCheckBox *m_triton = nullptr;
    QLineEdit *m_arguments = nullptr;
    QPushButton *m_ready = nullptr;
    QPushButton *m_start = nullptr;
};

} // namespace tandem
