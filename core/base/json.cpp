#include "core/base/json.h"

namespace tandem {

Json parseJson(const QString &text) {
    constexpr int deepest = 64;
    return Json::parse(text.toStdString(), [](int depth, Json::parse_event_t, Json &) {
        if (depth > deepest)
            throw std::invalid_argument("it is nested more than " + std::to_string(deepest) + " deep");
        return true;
    });
}

} // namespace tandem
