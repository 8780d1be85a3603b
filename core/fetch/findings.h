#pragma once

#include "core/base/finding.h"

// clang-format off
namespace tandem::kinds {

inline const FindingKind<QString> downloadBroken{"download-broken",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "The connection broke again and again while %1 was coming."),
    QT_TRANSLATE_NOOP("Finding", "Check the internet connection. Install again; the download goes on where it stopped.")};
inline const FindingKind<QString> downloadDamaged{"download-damaged",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "%1 came damaged: it is not a whole archive."),
    QT_TRANSLATE_NOOP("Finding", "It has been discarded. Try again later, or use another index.")};
inline const FindingKind<QString> downloadHashMismatch{"download-hash-mismatch",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "%1 does not match the SHA-256 that is published for it."),
    QT_TRANSLATE_NOOP("Finding", "It came so twice, and has been discarded. Try again later, or use another index.")};
inline const FindingKind<QString, int> downloadRefused{"download-refused",
    //: %1 = file, %2 = number
    QT_TRANSLATE_NOOP("Finding", "The server would not give %1 (HTTP %2)."),
    QT_TRANSLATE_NOOP("Finding", "The index lists a file that is gone or closed. Try again later, or use another index.")};
inline const FindingKind<QString, int> downloadServerBusy{"download-server-busy",
    //: %1 = file, %2 = number
    QT_TRANSLATE_NOOP("Finding", "The server stayed too busy, or too broken, to give %1 (HTTP %2)."),
    QT_TRANSLATE_NOOP("Finding", "Wait a while. Install again; the download goes on where it stopped.")};
inline const FindingKind<QString> downloadStalled{"download-stalled",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "The server stopped sending %1, again and again."),
    QT_TRANSLATE_NOOP("Finding", "Check the internet connection. Install again; the download goes on where it stopped.")};
inline const FindingKind<QString> fileNameUnsafe{"file-name-unsafe",
    //: %1 = file
    QT_TRANSLATE_NOOP("Finding", "%1 names a file outside the folder that it belongs in, so nothing is taken from it."),
    QT_TRANSLATE_NOOP("Finding", "Use another index, and tell whoever runs this one.")};
inline const FindingKind<QString> indexNeedsPassword{"index-needs-password",
    //: %1 = index
    QT_TRANSLATE_NOOP("Finding", "%1 asks for a name and password, or did not accept the ones given."),
    QT_TRANSLATE_NOOP("Finding", "Put them in the address, as in https://NAME:PASSWORD@server/path.")};
inline const FindingKind<QString> loginPage{"login-page",
    //: %1 = index
    QT_TRANSLATE_NOOP("Finding", "%1 gave a web page where a package should be. The network most likely wants you to sign in."),
    QT_TRANSLATE_NOOP("Finding", "Open any web site in a browser, sign in, and try again.")};
inline const FindingKind<QString> indexUnreachable{"index-unreachable",
    //: %1 = index
    QT_TRANSLATE_NOOP("Finding", "The package index %1 did not answer."),
    QT_TRANSLATE_NOOP("Finding", "Check the internet connection and any proxy, then try again.")};
inline const FindingKind<QString> proxyMisconfigured{"proxy-misconfigured",
    //: %1 = index
    QT_TRANSLATE_NOOP("Finding", "The proxy could not be used to reach %1."),
    QT_TRANSLATE_NOOP("Finding", "Correct Windows' proxy settings, or the HTTPS_PROXY and ALL_PROXY variables, which overrule them.")};
inline const FindingKind<QString> tlsVerificationFailed{"tls-verification-failed",
    //: %1 = index
    QT_TRANSLATE_NOOP("Finding", "The certificate of %1 is not trusted."),
    QT_TRANSLATE_NOOP("Finding", "Check the PC's clock. On a company network, or with antivirus that inspects traffic, ask for its root certificate to be installed.")};

} // namespace tandem::kinds
// clang-format on
