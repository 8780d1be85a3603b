#include "core/base/advice.h"

#include <QRegularExpression>
#include <QStringList>

namespace tandem {
namespace {

QString &typedProgram() {
    static QString words = QStringLiteral("tandem-cli");
    return words;
}

} // namespace

void aimAdviceAt(const QString &typedFolder) {
    typedProgram() = typedFolder.isEmpty() ? QStringLiteral("tandem-cli") : "tandem-cli --sandbox " + typedFolder;
}

QString withSandboxOption(const QString &sentence, const std::function<QString(const QString &)> &fill) {
    // Help, and the making of a sandbox, are about no PC.
    static const QRegularExpression program(QStringLiteral("tandem-cli(?= (?!help|sandbox)[a-z])"));
    QStringList pieces = sentence.split(program);
    for (QString &piece : pieces)
        piece = fill(piece);
    return pieces.join(typedProgram());
}

} // namespace tandem
