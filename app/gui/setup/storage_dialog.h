#pragma once

#include "app/gui/widgets/dialog.h"

namespace tandem {

/// Shows what takes up disk space, and leads on to clearing the cache and to uninstalling.
class StorageDialog : public Dialog {
    Q_OBJECT
public:
    StorageDialog(Wizard &wizard, QWidget *parent);

private:
    void clearCache();
    void uninstallAll();
};

} // namespace tandem
