#pragma once

#include "app/gui/widgets/widgets.h"
#include "core/models/serving.h"

namespace tandem {

/// The model that is served: its address, where its layers are, and a box to try it in.
class ServerCard : public Card {
    Q_OBJECT
public:
    ServerCard(const Host &host, const models::ServerState &state);

signals:
    void stopAsked();
    void serveAsked(const tandem::models::ServeRequest &request);
};

} // namespace tandem
