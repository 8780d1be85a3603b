#pragma once

#include "core/host/host.h"

#include <QVersionNumber>

namespace tandem {

/// A program that claims to be Python, and what it said when it was run.
struct Python {
    QString path;
    QVersionNumber version;  ///< Null when it did not answer, as the Microsoft Store's stub does not.
    bool fitsWheels = false; ///< It is a build for the platform that AMD publishes for.
    bool makesVenvs = false;
    QString evidence;

    [[nodiscard]] bool isUsable() const;
};

[[nodiscard]] Python askPython(const Host &host, const QString &path, const Task &task);
/// The usable one nearest to the version that AMD tests.
[[nodiscard]] std::optional<Python> bestPython(const QList<Python> &pythons);
/// A command that runs Python unbuffered, in UTF-8, and deaf to the user's PYTHONHOME and PYTHONPATH.
[[nodiscard]] Command pythonCommand(const QString &nativeProgram, QStringList arguments);

} // namespace tandem
