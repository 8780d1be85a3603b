#include "app/cli/out_file.h"

#include "app/cli/findings.h"
#include "core/base/json.h"
#include "core/base/text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tandem::cli {
namespace {

constexpr qint64 largestProgram = qint64{256} << 20;

bool isDocumentWith(const QString &text, const char *member) {
    try {
        const Json json = parseJson(text);
        return json.contains("schema") && json.contains("simulated") && json.contains(member);
    } catch (const std::exception &) {
        return false;
    }
}

// Only what is the same in every language is looked at. Text that someone put before or after a report is theirs.
bool isEarlierOutput(const QString &file, OutKind kind) {
    if (kind == OutKind::Program) {
        const Result<QByteArray> bytes = readFile(file, largestProgram);
        return bytes && (bytes->startsWith("MZ") || bytes->startsWith("\177ELF")) && bytes->contains("amdhip64");
    }
    static const QRegularExpression markdown(R"(\A## [^\n]*Tandem[\s\S]*`json\s+\{[^\n]*\s+`+\s+</details>\s*\z)");
    static const QRegularExpression table(
        R"(\A(simulated,from,from_name,to,|<!DOCTYPE html>\s*<html>[\s\S]*svg rect \{ fill: Canvas;))");
    const Result<QString> text = readTextFile(file);
    if (!text)
        return false;
    return kind == OutKind::Report ? text->contains(markdown) || isDocumentWith(*text, "machine")
                                   : text->contains(table) || isDocumentWith(*text, "topology");
}

} // namespace

int confirmReplacing(const Context &context, const QString &file, OutKind kind) {
    const QFileInfo existing(file);
    if (!existing.isFile() || existing.size() == 0 || context.arguments.has("yes") || isEarlierOutput(file, kind))
        return Done;
    context.output.findings({Finding::warn(kinds::fileWouldBeReplaced, {file})});
    return context.confirm();
}

} // namespace tandem::cli
