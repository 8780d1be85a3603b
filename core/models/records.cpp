#include "core/models/records.h"

namespace tandem::models {

const Json &modelsTable() {
    static const Json table = parseJson(*readTextFile(":/models.json"));
    return table;
}

} // namespace tandem::models
