#pragma once

#include "app/gui/widgets/activity_view.h"
#include "app/gui/widgets/dialog.h"
#include "app/gui/widgets/disclosure.h"
#include "app/gui/widgets/findings_view.h"
#include "core/topology/topology.h"

namespace tandem {

/// How the GPUs are joined; on the user's word, what the links carry; and all that as a file.
class TopologyDialog : public Dialog {
    Q_OBJECT
public:
    TopologyDialog(Wizard &wizard, QWidget *parent);

private:
    void measure(bool bandwidth);
    void present();
    void askForFile();
    void exportTo(const QString &file);
    void refreshButtons();

    Topology m_topology;
    QVBoxLayout *m_views;
    Disclosure *m_details = new Disclosure;
    ActivityView *m_activity;
    QPushButton *m_export;
    QPushButton *m_measure;
};

} // namespace tandem
