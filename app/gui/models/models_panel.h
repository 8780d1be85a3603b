#pragma once

#include "app/gui/widgets/panel.h"
#include "app/gui/widgets/proposal_dialog.h"
#include "core/models/serving.h"
#include "core/models/tuning.h"

namespace tandem {

/// The GGUF models on this PC, a card for each, below the one that is served.
class ModelsPanel : public Panel {
    Q_OBJECT
public:
    ModelsPanel(Wizard &wizard, Frame *frame);

private:
    struct Contents {
        Machine machine;
        QList<std::pair<models::Model, std::optional<models::Tuning>>> models;
        models::ServerState server;
    };

    static Result<Contents> read(const Host &host, const Settings &settings, const Task &task);
    void load();
    void present(const Result<Contents> &contents);
    void addNextCard();
    void watchServer();
    void prepareTuning(const models::Model &model);
    void tune(const models::Model &model);
    void serve(const models::ServeRequest &request);
    void askForFile();
    void askForDownload();
    void offer(ProposalDialog::Spec spec);
    /// Shows what went wrong above the cards, which are read again.
    void conclude(Findings findings);

    Contents m_contents;
    Findings m_troubles;
    qsizetype m_cardsShown = 0;
    FindingsView *m_notes = new FindingsView;
    QVBoxLayout *m_column = nullptr;
    ActivityView *m_activity;
    QTimer m_filler; ///< One card at a time, so that hundreds do not freeze the window.
    QTimer m_watcher;
};

} // namespace tandem
