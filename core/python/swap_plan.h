#pragma once

#include <QStringList>

/// Works out the fewest renames that exchange some of a Python's packages for others. It changes nothing.
namespace tandem {

/// A folder that is laid out as a venv is: the venv itself, new packages, or packages that were set aside.
struct PackageTree {
    QString root; ///< A native path.
    QString site; ///< Its site-packages, from `root`, with forward slashes.

    /// The names of the packages that have a record there, whole or not.
    [[nodiscard]] QStringList packages() const;
};

/// Paths from a tree's root. A folder stands for all that is in it.
struct SwapPlan {
    QStringList out; ///< These leave the venv first.
    QStringList in;
};

struct SwapRequest {
    QStringList leaving;  ///< The venv's packages that go.
    QStringList withheld; ///< The incoming tree's packages that stay out.
    /// Whether a file that only a staying package lists wins over an incoming one of its name.
    bool sparesOthers = false;
    QStringList lateFolders; ///< Those that the venv did not have before the leaving packages came.
};

/// What no package lists stays, unless an incoming file needs its place. Tandem's notes on the packages go with them.
[[nodiscard]] SwapPlan planSwap(const PackageTree &venv, const PackageTree &incoming, const SwapRequest &request);

} // namespace tandem
