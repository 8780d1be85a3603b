#pragma once

#include "core/host/host.h"

namespace tandem {

/// A short answer of the model that the server at `address` has by this name. It blocks.
Result<QString> askOllama(const Host &host, const QString &address, const QString &model, const QString &message,
                          const Task &task);

} // namespace tandem
