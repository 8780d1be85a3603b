#include "core/host/tls.h"

#include "core/host/windows/win32.h"

#include <QScopeGuard>

#include <wincrypt.h>

#define SECURITY_WIN32
#include <security.h>

#include <schannel.h>

namespace tandem::native {

// Windows' Schannel has checked the certificate by now. Wine's accepts any.
QString certificateError(void *session, const QString &host) {
    if (!win32::isWine())
        return {};
    const CERT_CONTEXT *certificate = nullptr;
    const CERT_CHAIN_CONTEXT *chain = nullptr;
    // The default engine would not see a root that was added since it was made. Wine knows only the older structure.
    CERT_CHAIN_ENGINE_CONFIG config{.cbSize = offsetof(CERT_CHAIN_ENGINE_CONFIG, hExclusiveRoot)};
    HCERTCHAINENGINE engine = nullptr;
    const auto release = qScopeGuard([&] {
        if (chain)
            CertFreeCertificateChain(chain);
        CertFreeCertificateContext(certificate);
        CertFreeCertificateChainEngine(engine);
    });
    std::wstring name = host.toStdWString();
    CERT_CHAIN_PARA search{.cbSize = sizeof search};
    SSL_EXTRA_CERT_CHAIN_POLICY_PARA server{};
    server.cbSize = sizeof server;
    server.dwAuthType = AUTHTYPE_SERVER;
    server.pwszServerName = name.data();
    CERT_CHAIN_POLICY_PARA policy{.cbSize = sizeof policy, .pvExtraPolicyPara = &server};
    CERT_CHAIN_POLICY_STATUS status{.cbSize = sizeof status};
    if (QueryContextAttributesW(static_cast<CtxtHandle *>(session), SECPKG_ATTR_REMOTE_CERT_CONTEXT, &certificate) !=
            SEC_E_OK ||
        !CertCreateCertificateChainEngine(&config, &engine) ||
        !CertGetCertificateChain(engine, certificate, nullptr, certificate->hCertStore, &search, 0, nullptr, &chain) ||
        !CertVerifyCertificateChainPolicy(CERT_CHAIN_POLICY_SSL, chain, &policy, &status))
        return QStringLiteral("the certificate could not be checked");
    return status.dwError == 0 ? QString()
                               : "the certificate is refused with status 0x" + QString::number(status.dwError, 16);
}

} // namespace tandem::native
