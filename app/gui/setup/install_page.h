#pragma once

#include "app/gui/setup/plan_pages.h"

class QComboBox;

namespace tandem {

class InstallPage : public PlanPage {
    Q_OBJECT
public:
    explicit InstallPage(Wizard &wizard);
    [[nodiscard]] Wording wording() const override;
    [[nodiscard]] bool opensOutput() const override { return true; }
    void present(const StepReport *report) override;

    [[nodiscard]] static FolderRow *makeFolderRow(Wizard &wizard);

private:
    void addChoices();
    void addOtherApps();
    void chooseSource(int place);
    void showVersions(const StepReport &report);
    void askForOtherVenv();
    void repair(const QString &venv);

    FolderRow *m_folder;
    Card *m_choices = new Card;
    QComboBox *m_source = nullptr;
    QComboBox *m_version = nullptr;
    QCheckBox *m_torch;
    QCheckBox *m_triton;
    Card *m_otherApps = new Card;
    Label *m_pipPurpose = new Label;
    TextBlock *m_pipLine;
    QPushButton *m_showPipLine = nullptr;
    QPushButton *m_copy = nullptr;
};

} // namespace tandem
