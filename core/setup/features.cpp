#include "core/setup/features.h"
#include "core/apps/pins.h"
#include "core/models/records.h"
#include "core/models/serving.h"

#include "core/base/contexts.h"
#include "core/ollama/reconcile.h"
#include "core/setup/step.h"

namespace tandem {

QList<Feature> features() {
    return {{adoptionStep, StepText::tr("Clean-up after rocm-dual-gpu-kit")},
            {programStep, StepText::tr("Installing another program")},
            {cacheStep, StepText::tr("Deleting the downloaded files")},
            {updateStep, StepText::tr("Updating ROCm")},
            {goBackStep, StepText::tr("Going back to earlier packages")},
            {discardStep, StepText::tr("Deleting the earlier versions")},
            {uninstallStep, StepText::tr("Uninstalling")},
            {goalsStep, StepText::tr("Set-up for your goals")},
            {repairStep, StepText::tr("Repair of an app")},
            {fixStep, StepText::tr("Doctor's fix")},
            {apps::appsStep, StepText::tr("An app’s GPU and shortcuts"), apps::proposeAfterUndo},
            {models::modelsStep, StepText::tr("Models"), models::proposeAfterUndo},
            {ollamaStep, stepTitle(Step::Ollama), ollama::proposeAfterUndo}};
}

QString titleOf(const JournalEntry &entry) {
    for (const Step step : setupSteps) {
        if (entry.step == stepId(step))
            return stepTitle(step);
    }
    for (const Feature &feature : features()) {
        if (entry.step == feature.step)
            return feature.title;
    }
    return entry.step;
}

} // namespace tandem
