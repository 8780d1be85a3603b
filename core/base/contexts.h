#pragma once

#include <QCoreApplication>

/// Each gives a tr() for one context of the translations, to code that is in no class of that name.
namespace tandem {

struct AppsText {
    Q_DECLARE_TR_FUNCTIONS(Apps)
};

struct ChangeText {
    Q_DECLARE_TR_FUNCTIONS(Change)
};

struct DoctorText {
    Q_DECLARE_TR_FUNCTIONS(Doctor)
};

struct GoalsText {
    Q_DECLARE_TR_FUNCTIONS(Goals)
};

struct InstallerText {
    Q_DECLARE_TR_FUNCTIONS(Installer)
};

struct ModelsText {
    Q_DECLARE_TR_FUNCTIONS(Models)
};

struct OllamaText {
    Q_DECLARE_TR_FUNCTIONS(Ollama)
};

struct StepText {
    Q_DECLARE_TR_FUNCTIONS(Step)
};

struct StorageText {
    Q_DECLARE_TR_FUNCTIONS(Storage)
};

struct TopologyText {
    Q_DECLARE_TR_FUNCTIONS(Topology)
};

struct UpdateText {
    Q_DECLARE_TR_FUNCTIONS(Update)
};

} // namespace tandem
