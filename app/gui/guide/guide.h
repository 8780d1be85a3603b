#pragma once

#include "app/gui/shell/wizard.h"
#include "core/goals/goal_plan.h"

namespace tandem {

/// Set-up by goals: it asks for them, shows one plan, and runs its jobs in turn. It holds no widget.
/// While it is open it holds the wizard, and it closes when the user is taken to a step.
class Guide : public QObject {
    Q_OBJECT
public:
    enum class Stage { Closed, Asking, Planned, Running, Stopped, Finished };

    explicit Guide(Wizard &wizard);

    [[nodiscard]] Wizard &wizard() const { return m_wizard; }
    [[nodiscard]] Stage stage() const { return m_stage; }
    [[nodiscard]] bool isOpen() const { return m_stage != Stage::Closed; }
    [[nodiscard]] bool isWorking() const { return m_wizard.worker().isBusyFor(this); }
    /// No value until they have been looked for.
    [[nodiscard]] const std::optional<Result<QList<Gpu>>> &gpus() const { return m_gpus; }
    [[nodiscard]] Goals goals() const { return m_goals; }
    [[nodiscard]] const goals::GoalPlan &plan() const { return m_plan; }
    /// Whether the plan on show is the rest of one that needed a decision.
    [[nodiscard]] bool isResuming() const { return m_isResuming; }
    /// How each job that has run ended. The next one is the present one.
    [[nodiscard]] const QList<Outcome> &outcomes() const { return m_outcomes; }
    /// The same for the eye: a job that is done may have warned, or have had nothing to test.
    [[nodiscard]] const QList<Status> &marks() const { return m_marks; }
    [[nodiscard]] const goals::Results &results() const { return m_results; }
    /// The warnings and failures that the plan did not show.
    [[nodiscard]] const Findings &troubles() const { return m_troubles; }
    [[nodiscard]] bool awaitsApp() const { return m_stage == Stage::Finished && m_plan.awaitsApp; }
    [[nodiscard]] StepState state(Step step) const;

    /// Starts at the question, also when it is open already.
    void open();
    void goStepByStep();
    void setGoal(Goal goal, bool isWanted);
    void makePlan();
    /// Carries out the plan that is on show.
    void run();
    /// Makes again what was worded in another language.
    void reword();

signals:
    void changed();

private:
    [[nodiscard]] bool isPlanStale() const;
    void close();
    void enter(Stage stage);
    void tellWizard(const SetupRequest &request, bool isSetUp);
    void planFor(Goals goals, const std::function<void()> &then);
    void runNextJob();
    void takeEnding(const Findings &findings);
    void lookForApp();

    Wizard &m_wizard;
    Stage m_stage = Stage::Closed;
    Goals m_goals;
    std::optional<Result<QList<Gpu>>> m_gpus;
    goals::GoalPlan m_plan;
    goals::Results m_results;
    QList<Outcome> m_outcomes;
    QList<Status> m_marks;
    Findings m_troubles;
    bool m_isResuming = false;
    bool m_wasCancelled = false; ///< Then nothing goes on by itself.
    bool m_isMovingWizard = false;
    QStringList m_appStates; ///< As the last few looks found the apps for images.
    QTimer m_appTimer;
    Worker m_finder; ///< Its own, so that no dialog's job takes the place of its looks.
};

} // namespace tandem
