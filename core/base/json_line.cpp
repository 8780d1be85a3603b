#include "core/base/json_line.h"

#include "core/base/json.h"

#include <QRegularExpression>

namespace tandem {
namespace {

void addStrings(const Json &json, std::string &text) {
    if (json.is_string())
        text += json.get<std::string>() + '\n';
    else if (json.is_structured())
        std::ranges::for_each(json, [&](const Json &member) { addStrings(member, text); });
}

} // namespace

bool mayBeJsonLine(std::string_view start) {
    return start.starts_with('"') || start.starts_with("{\"") || start.starts_with("[\"");
}

std::optional<std::string> textInJsonLine(std::string_view line) {
    // "C:\new" is a path in quotes.
    static const QRegularExpression path(R"((?<![\w\\])[A-Za-z]:\\[^\\])");
    const auto holds = [&](std::string_view part) { return line.find(part) != std::string_view::npos; };
    if (!mayBeJsonLine(line) ||
        !(holds("\\n") || line.starts_with("{\"log\"") || (line.starts_with('"') && holds("\\\""))))
        return std::nullopt;
    const QString source = QString::fromUtf8(QByteArrayView(line));
    try {
        const Json json = parseJson(source);
        if (json.is_string() && !holds("\\\\") && source.count("\\n") < 2 && source.contains(path))
            return std::nullopt;
        // A model's answer is itself a line of the log.
        if (json.contains("choices") || json.contains("model") || json.contains("content"))
            return std::nullopt;
        std::string text;
        addStrings(json.contains("log") ? json.at("log") : json, text);
        // The line end that Docker keeps in each would read as an empty line.
        if (text.ends_with("\n\n"))
            text.pop_back();
        return text;
    } catch (const std::exception &) {
        return std::nullopt;
    }
}

} // namespace tandem
