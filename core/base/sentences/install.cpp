#include "core/base/sentences/tables.h"

namespace tandem::sentences {

std::span<const Sentences> install() {
    // clang-format off
    static constexpr Sentences table[] = {
    {"arch-not-in-build",
     QT_TRANSLATE_NOOP("Finding", "The installed ROCm has no kernels for %1."),
     QT_TRANSLATE_NOOP("Finding", "Run the Install step with this GPU ticked.")},
    {"index-unreachable",
     QT_TRANSLATE_NOOP("Finding", "The package index %1 did not answer."),
     QT_TRANSLATE_NOOP("Finding", "Check the internet connection and any proxy, then try again.")},
    {"packages-missing",
     QT_TRANSLATE_NOOP("Finding", "pip reported success, but these are not installed: %1."),
     QT_TRANSLATE_NOOP("Finding", "Try again, or use another index.")},
    {"path-has-spaces",
     QT_TRANSLATE_NOOP("Finding", "The install folder %1 has a space in its name, which some ROCm tools mishandle."),
     QT_TRANSLATE_NOOP("Finding", "A folder such as C:\\rocm-sdk is safer.")},
    {"path-non-ascii",
     QT_TRANSLATE_NOOP("Finding", "The install folder %1 has characters outside plain English, which some ROCm libraries mishandle."),
     QT_TRANSLATE_NOOP("Finding", "A folder such as C:\\rocm-sdk is safer.")},
    {"pip-failed",
     QT_TRANSLATE_NOOP("Finding", "pip could not install ROCm."),
     QT_TRANSLATE_NOOP("Finding", "Its last lines say why. Mend that and install again; the venv has been kept.")},
    {"proxy-misconfigured",
     QT_TRANSLATE_NOOP("Finding", "The proxy could not be used to reach %1."),
     QT_TRANSLATE_NOOP("Finding", "Correct or remove the HTTPS_PROXY and ALL_PROXY variables.")},
    {"rocm-installed",
     QT_TRANSLATE_NOOP("Finding", "ROCm %1 for %2 is installed in %3.")},
    {"rocm-sdk-failed",
     QT_TRANSLATE_NOOP("Finding", "\"rocm-sdk %1\" failed."),
     QT_TRANSLATE_NOOP("Finding", "Its last lines say why. Update the AMD driver if they mention a device, then install again.")},
    {"rocm-sdk-passed",
     QT_TRANSLATE_NOOP("Finding", "\"rocm-sdk %1\" passed.")},
    {"rocm-version-changes",
     QT_TRANSLATE_NOOP("Finding", "The venv has ROCm %1, which cannot be completed for these GPUs, so it will change to %2."),
     QT_TRANSLATE_NOOP("Finding", "A PyTorch in that venv must then be reinstalled to match. To keep it as it is, choose another install folder.")},
    {"tls-verification-failed",
     QT_TRANSLATE_NOOP("Finding", "The certificate of %1 is not trusted."),
     QT_TRANSLATE_NOOP("Finding", "Check the PC's clock. On a company network, or with antivirus that inspects traffic, ask for its root certificate to be installed.")},
    {"venv-broken",
     QT_TRANSLATE_NOOP("Finding", "The Python in %1 no longer runs. It will be mended, and its packages kept.")},
    {"venv-locked",
     QT_TRANSLATE_NOOP("Finding", "%1 is locked, because it is set up for all users."),
     QT_TRANSLATE_NOOP("Finding", "Roll back, which unlocks it; then install and rewire again.")},
    {"venv-not-created",
     QT_TRANSLATE_NOOP("Finding", "The Python environment %1 could not be created."),
     QT_TRANSLATE_NOOP("Finding", "Check that you may write to that folder, or choose another.")},
    {"venv-not-ready",
     QT_TRANSLATE_NOOP("Finding", "There is no working ROCm in %1."),
     QT_TRANSLATE_NOOP("Finding", "Run the Install step first.")},
    {"wrong-package-index",
     QT_TRANSLATE_NOOP("Finding", "%1 has no suitable release of %2."),
     QT_TRANSLATE_NOOP("Finding", "Use an index that carries this GPU, or untick the GPU.")},
    };
    // clang-format on
    return table;
}

} // namespace tandem::sentences
