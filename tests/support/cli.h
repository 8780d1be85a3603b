#pragma once

#include "tests/support/pc.h"

#include <QJsonArray>

namespace tandem {

/// How a program ended.
struct Ran {
    int status = -1;
    QByteArray output;
    QByteArray errors;

    /// Ends the test program unless the output is one JSON object.
    [[nodiscard]] QJsonObject json() const;
    /// The ids of the JSON findings that have this status, joined by spaces.
    [[nodiscard]] QString ids(Status wanted = Status::Fail) const;
    /// The first JSON finding that has this id; empty if there is none.
    [[nodiscard]] QJsonObject finding(const QString &id) const;
    /// One member of each GPU in the JSON, joined by spaces; "-" stands for null.
    [[nodiscard]] QString ofGpus(const QString &key) const;
    /// The exit status and the failures, such as "1 pip-failed" or "0".
    [[nodiscard]] QString verdict() const { return (QString::number(status) + u' ' + ids()).trimmed(); }
};

[[nodiscard]] QString builtProgram(const QString &name);
Ran runProgram(const QString &program, const QStringList &arguments, const QByteArray &input = {});
/// tandem-cli with --json and --verbose, on this PC or on a sandbox.
Ran cli(const QStringList &arguments, const QByteArray &input = {});
Ran cli(const Pc &pc, const QStringList &arguments, const QByteArray &input = {});

} // namespace tandem
