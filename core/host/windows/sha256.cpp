#include "core/host/sha256.h"

#include <windows.h>

#include <bcrypt.h>

namespace tandem {

Sha256::Sha256() {
    static BCRYPT_ALG_HANDLE algorithm = [] {
        BCRYPT_ALG_HANDLE opened = nullptr;
        BCryptOpenAlgorithmProvider(&opened, BCRYPT_SHA256_ALGORITHM, nullptr, 0);
        return opened;
    }();
    BCRYPT_HASH_HANDLE hash = nullptr;
    BCryptCreateHash(algorithm, &hash, nullptr, 0, nullptr, 0, 0);
    m_state.reset(hash, BCryptDestroyHash);
}

void Sha256::add(QByteArrayView data) {
    BCryptHashData(m_state.get(), reinterpret_cast<UCHAR *>(const_cast<char *>(data.data())),
                   static_cast<ULONG>(data.size()), 0);
}

QByteArray Sha256::finish() {
    QByteArray digest(digestBytes, '\0');
    BCryptFinishHash(m_state.get(), reinterpret_cast<UCHAR *>(digest.data()), digestBytes, 0);
    return digest.toHex();
}

} // namespace tandem
