#pragma once

#include "app/gui/shell/worker.h"
#include "core/setup/progress.h"

#include <QMap>

namespace tandem {

class LookAhead;

enum class StepState { Locked, Open, Optional, Skipped, NotNeeded, DoneEarlier, Working, Failed, Stopped, Done };

/// Where the user is in the seven steps, and what core last said about each. It holds no widget.
class Wizard : public QObject {
    Q_OBJECT
public:
    /// The steps before `first` count as skipped. `host` must outlive the wizard.
    Wizard(Host &host, Step first);

    [[nodiscard]] Host &host() const { return m_host; }
    [[nodiscard]] Worker &worker() { return m_worker; }
    [[nodiscard]] const SetupRequest &request() const { return m_request; }
    [[nodiscard]] const Settings &settings() const { return m_request.settings; }
    [[nodiscard]] Step step() const { return m_step; }
    /// Null until that step has been prepared, and again once its report is out of date.
    [[nodiscard]] const StepReport *report(Step step) const;
    [[nodiscard]] StepState state(Step step) const;
    [[nodiscard]] bool isDone(Step step) const;
    [[nodiscard]] bool hasWarnings(Step step) const;
    [[nodiscard]] bool isWorking() const { return m_worker.isBusyFor(this); }
    /// Whether the present step has a plan that waits for the user's word.
    [[nodiscard]] bool hasPlan() const;
    /// Whether the present step is being checked again and again.
    [[nodiscard]] bool isRechecking() const;
    /// Whether no work is running and no dialog is open.
    [[nodiscard]] bool isAtRest() const { return m_holds == 0 && !m_worker.isBusy(); }
    /// Whether set-up has been done, now or earlier.
    [[nodiscard]] bool wasSetUp() const { return m_wasSetUp; }
    /// Whether it has, and no undo has ended it.
    [[nodiscard]] bool isSetUp() const { return m_isStillSetUp; }
    /// Whether the window shows Home with its places, and not the steps.
    [[nodiscard]] bool isAtHome() const { return canGoHome() && !m_showsSteps; }
    [[nodiscard]] bool canGoHome() const { return m_wasSetUp && (m_isStillSetUp || isUnlocked(Step::Validate)); }
    /// Whether Validate is the last page: on the dashboard, and when only that step was asked for.
    [[nodiscard]] bool endsAtValidate() const { return m_endsAtValidate; }
    /// Whether every step of set-up is done, and its last page is still to come.
    [[nodiscard]] bool canFinish() const;
    [[nodiscard]] bool hasJustFinished() const { return m_hasJustFinished; }
    /// As the last look at Ollama or at the GPUs found the toggle.
    [[nodiscard]] bool isOllamaOn() const { return m_isOllamaOn; }

    /// What the user has chosen on the Ollama page and not applied yet, as OllamaRequest::pins.
    [[nodiscard]] const QMap<QString, QString> &pinDraft() const { return m_pinDraft; }
    void setPinDraft(const QMap<QString, QString> &pins) { m_pinDraft = pins; }

    void begin(const SetupRequest &request, bool atHome);
    /// Drops any choice that no step has stored.
    void goHome();
    /// Leaves Home, or the guide, for the first step.
    void showSteps();
    /// Leaves Home, and drops every report: the guide is about to change the PC, or has done so.
    void startOver(const SetupRequest &request, bool isSetUp);
    /// Stores another install folder. If ROCm is in the present one, it goes to the step that installs it there.
    void chooseRoot(const QString &folder);
    /// Before begin(): goes on by itself to this step, checking each on the way, and stops at the first that is not
    /// done.
    void resumeAt(Step step) { m_resumeAt = step; }
    /// Goes to the last page, which is the dashboard under a summary.
    void finish();
    /// Makes again what was worded in another language.
    void reword();
    /// Goes to a step, and makes it and all after it to do again.
    void startAgainAt(Step step);
    /// Runs some of Validate's checks again, and keeps the results of the others.
    void rerun(const CheckSelection &selection);
    /// Stops expecting the GPUs that were set up and are not attached.
    void forgetAbsent();
    void goTo(Step step);
    /// Looks at the present step afresh.
    void prepare();
    /// Carries out the plan that is on show.
    void act();
    void next();
    /// Takes the user's choice, and prepares the present step for it. The later steps are to do again.
    void choose(const std::function<void(SetupRequest &)> &edit);
    /// As choose(), for the ticks and the layout, which need no new survey.
    void rearrange(const std::function<void(SetupRequest &)> &edit);
    /// Drops what an undo, or the end of a cut-off run, has put out of date.
    void forgetChanges(const InForce &inForce);
    /// Drops the present step's report, because the PC has changed under it.
    void forgetReport();
    /// Drops what a change to Ollama has put out of date.
    void noteOllamaChange(bool isOn);
    /// As forgetChanges(), when the venv may be gone too.
    void forgetInstall(const InForce &inForce);
    /// Drops what an update, or going back from one, has put out of date.
    void forgetPackages();

    /// An open dialog holds the wizard, so that it starts no work unasked. The last release lets it catch up.
    void hold() { ++m_holds; }
    void release();

signals:
    void changed();
    /// The user is on another step. changed() follows.
    void moved();
    /// An undo, an update, or the end of a cut-off run has changed the PC.
    void undone();
    /// An undo has ended the set-up. undone() may come before it.
    void setUpEnded();
    /// The present step is being looked at afresh, so the output so far is stale.
    void restarted();

private:
    [[nodiscard]] bool isUnlocked(Step step) const;
    void moveTo(Step step);
    void look(Worker::Kind kind);
    void complete(bool thenMoveOn);
    void catchUp();
    void take(const StepReport &report);
    void forgetAfter(Step step);

    Host &m_host;
    SetupRequest m_request;
    Step m_first;
    Step m_step;
    bool m_wasSetUp = false;
    bool m_isStillSetUp = false; ///< No undo has ended it.
    bool m_showsSteps = false;
    bool m_endsAtValidate;
    bool m_hasJustFinished = false;
    bool m_isOllamaOn = false;
    Step m_resumeAt = Step::Preflight;
    QMap<Step, StepReport> m_reports;
    QMap<QString, QString> m_pinDraft;
    int m_holds = 1; ///< begin() lets go of the first.
    QTimer m_recheckTimer;
    QThreadPool m_lookAheadPool; ///< Waits for the look-ahead, so it must be destroyed after that.
    std::shared_ptr<LookAhead> m_lookAhead;
    Worker m_worker;
};

} // namespace tandem
