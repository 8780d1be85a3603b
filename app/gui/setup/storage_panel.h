#pragma once

#include "app/gui/widgets/activity_view.h"
#include "app/gui/widgets/panel.h"
#include "core/setup/storage.h"

namespace tandem {

/// Shows what takes up disk space, and leads on to clearing the cache and to uninstalling.
class StoragePanel : public Panel {
    Q_OBJECT
public:
    StoragePanel(Wizard &wizard, Frame *frame);
    [[nodiscard]] static QString purpose();

private:
    void measure();
    void present(const Result<QList<StoredFolder>> &folders);
    void offerDeletion(const QString &title, const QString &consequence, const Proposer &proposer);
    void uninstallAll();

    QVBoxLayout *m_folders;
    ActivityView *m_activity;
    QPushButton *m_discard;
    QPushButton *m_clear;
};

} // namespace tandem
