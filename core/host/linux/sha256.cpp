#include "core/host/sha256.h"

#include <openssl/evp.h>

namespace tandem {

Sha256::Sha256() : m_state(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
    EVP_DigestInit_ex(static_cast<EVP_MD_CTX *>(m_state.get()), EVP_sha256(), nullptr);
}

void Sha256::add(QByteArrayView data) {
    EVP_DigestUpdate(static_cast<EVP_MD_CTX *>(m_state.get()), data.data(), static_cast<size_t>(data.size()));
}

QByteArray Sha256::finish() {
    QByteArray digest(digestBytes, '\0');
    EVP_DigestFinal_ex(static_cast<EVP_MD_CTX *>(m_state.get()), reinterpret_cast<uchar *>(digest.data()), nullptr);
    return digest.toHex();
}

} // namespace tandem
