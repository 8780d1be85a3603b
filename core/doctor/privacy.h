#pragma once

#include "core/base/json.h"
#include "core/doctor/examination.h"

#include <QRegularExpression>

namespace tandem {

/// Takes out of text what could say whose PC it is, or let someone in: user and host names, passwords and tokens.
/// A name always gets the same stand-in, which keeps any space or non-ASCII letter, since rules look for those.
class Scrubber {
public:
    explicit Scrubber(const Examination &state);

    [[nodiscard]] QString text(QString text);
    /// Its arguments and evidence. Its sentences are Tandem's own.
    [[nodiscard]] Finding finding(Finding finding);
    /// Every text in it, but for those in members with these names.
    void json(Json &value, const QStringList &kept = {});

private:
    void learnUrl(const QString &url);
    [[nodiscard]] QString aliasOf(const QString &name);
    [[nodiscard]] QString withoutNames(const QString &text);

    QStringList m_secrets;
    QStringList m_hosts;
    QStringList m_users;
    QRegularExpression m_names; ///< Finds those hosts and users, and any user's home folder.
    QStringList m_gpuNames;
    QStringList m_aliased; ///< The names met so far, in lower case.
};

} // namespace tandem
