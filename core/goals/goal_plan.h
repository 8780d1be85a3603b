#pragma once

#include "core/ollama/proof.h"
#include "core/setup/step.h"

/// Setting a PC up for what the user wants to do with it: one plan, whose jobs then run in turn.
namespace tandem::goals {

/// What the jobs have achieved so far.
struct Results {
    SetupRequest request;
    QList<Gpu> gpus;          ///< Those that were tested.
    QList<App> apps;          ///< Those that are ready, each with its pin.
    QList<ModelProof> models; ///< The user's own that have answered.
};

struct Job {
    Step step = Step::Preflight;
    QList<Preview::Line> summary; ///< In plain words. It is empty for a job that has nothing to announce.
    Proposal proposal;            ///< Empty where it can be worked out only after an earlier job.
    qint64 download = 0;          ///< The bytes, as far as they are known.
    bool isOptional = false;      ///< The later jobs run even if it fails.
    /// It blocks. It ends with `plan-changed` where the user must decide on something that the plan did not show.
    std::function<Findings(Host &, Results &, const Task &)> perform;
};

struct GoalPlan {
    Goals goals;
    SetupRequest request; ///< For the first job's Results.
    Findings findings;    ///< What the user should know first. With a failure there are no jobs.
    Findings leftOut;     ///< The failures that keep only single apps out of it.
    QList<Job> jobs;
    bool awaitsApp = false; ///< Making images is wanted, and there is no app for it.

    [[nodiscard]] qint64 download() const;
    /// The jobs' summaries, over all the detail that is known.
    [[nodiscard]] Preview preview() const;
};

[[nodiscard]] bool needsStep(Goals goals, Step step);
/// Whether a proposal holds something that nobody agrees to by naming a goal.
[[nodiscard]] bool needsDecision(const Proposal &proposal);
[[nodiscard]] bool asksForDecision(const Findings &findings);
/// A translated sentence on how much it downloads.
[[nodiscard]] QString downloadSentence(const GoalPlan &plan);

/// It blocks, and changes nothing. The goals of a PC that is set up stay remembered beside the new ones.
[[nodiscard]] GoalPlan planFor(Goals goals, const Host &host, const SetupRequest &request, const Task &task);
/// A text that differs for as long as an app for images is being unpacked. It is empty while there is none. It blocks.
[[nodiscard]] QString stateOfImageApps(const Host &host, const Task &task);

} // namespace tandem::goals
