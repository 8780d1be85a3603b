#pragma once

#include "core/base/finding.h"
#include "core/env/environment.h"

#include <QTest>

namespace tandem {

/// Runs the event loop until `condition` holds. The limit is only there to end a test that would hang.
[[nodiscard]] bool eventually(const std::function<bool()> &condition);

/// The ids of the findings that have this status, joined by spaces.
[[nodiscard]] QString idsOf(const Findings &findings, Status status = Status::Fail);

[[nodiscard]] inline StoredValue plain(const QString &text) {
    return {StoredValue::Type::String, text};
}
[[nodiscard]] inline StoredValue expanding(const QString &text) {
    return {StoredValue::Type::Expand, text};
}

/// The value with its type, so that a failed comparison shows both.
[[nodiscard]] QString spelled(const MaybeValue &value);
/// Both scopes, a variable to a line, sorted by name.
[[nodiscard]] QString spelled(const StoredEnvironment &environment);

/// Ends the test program if the file cannot be read.
[[nodiscard]] QByteArray bytesOf(const QString &nativePath);
/// The folder of the cases from public bug reports; empty if TANDEM_CASES does not name one.
[[nodiscard]] QString casesFolder();
/// That folder, and the second one, which lies beside it; none if there is no first.
[[nodiscard]] QStringList casesFolders();

} // namespace tandem
