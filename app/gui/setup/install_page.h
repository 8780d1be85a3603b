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
    void addPipLine();
    void chooseSource(int place);
    void showVersions(const StepReport &report);

    FolderRow *m_folder;
    Card *m_choices = new Card;
    QComboBox *m_source = nullptr;
    QComboBox *m_version = nullptr;
    QCheckBox *m_torch;
    QCheckBox *m_triton;
    Disclosure *m_advanced = new Disclosure(Disclosure::Kind::Options);
    QWidget *m_byHand = new QWidget;
    TextBlock *m_pipLine;
};

} // namespace tandem
