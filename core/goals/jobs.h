#pragma once

#include "core/goals/goal_plan.h"

/// Each goal's part of a plan.
namespace tandem::goals {

/// Applies a proposal that was shown. Without one, it proposes first, and applies what needs no decision.
[[nodiscard]] Findings applyAgreed(const Proposer &proposer, const std::optional<Proposal> &shown, Host &host,
                                   const Task &task);
/// The job for a proposal that the plan shows.
[[nodiscard]] Job jobOf(Step step, const Proposer &proposer, const Proposal &proposal);
[[nodiscard]] qint64 downloadOf(const Proposal &proposal);
/// Takes a proposal's warnings and failures into the plan.
void note(GoalPlan &plan, const Findings &findings);

void planChat(GoalPlan &plan, const Host &host, const Task &task);
void planImages(GoalPlan &plan, const Host &host, const Task &task);
void planDeveloping(GoalPlan &plan, const Host &host, const Task &task);

} // namespace tandem::goals
