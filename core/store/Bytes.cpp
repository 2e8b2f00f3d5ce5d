#include "store/Bytes.h"

#include <openssl/evp.h>
#include <zstd.h>

#include <array>

namespace recondesk::store {

std::string compress(std::string_view bytes) {
    thread_local const std::unique_ptr<ZSTD_CCtx, std::size_t (*)(ZSTD_CCtx*)> context(ZSTD_createCCtx(),
                                                                                       ZSTD_freeCCtx);
    thread_local std::string buffer;
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    buffer.resize(std::max(buffer.size(), ZSTD_compressBound(bytes.size())));
    const std::size_t size = ZSTD_compress2(context.get(), buffer.data(), buffer.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc(); // With room for the bound, nothing else can fail.
    }
    return buffer.substr(0, size);
}

Result<std::string> decompress(std::string_view packed) {
    constexpr unsigned long long largest = 1U << 30;
    const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    std::string bytes(size > largest ? 0 : size, '\0');
    if (size > largest || ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size()) != size) {
        return fail(ErrorCode::StoredDataDamaged, {"a compressed block"});
    }
    return bytes;
}

Sha256::Sha256() : m_context(EVP_MD_CTX_new(), EVP_MD_CTX_free) {
    // Fetching the algorithm costs more than hashing a short text.
    static const std::unique_ptr<EVP_MD, void (*)(EVP_MD*)> algorithm(EVP_MD_fetch(nullptr, "SHA256", nullptr),
                                                                      EVP_MD_free);
    if (EVP_DigestInit_ex(m_context.get(), algorithm.get(), nullptr) != 1) {
        throw std::bad_alloc();
    }
}

Sha256& Sha256::add(std::string_view bytes) {
    EVP_DigestUpdate(m_context.get(), bytes.data(), bytes.size());
    return *this;
}

std::string Sha256::finish() {
    std::array<unsigned char, 32> digest{};
    EVP_DigestFinal_ex(m_context.get(), digest.data(), nullptr);
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex;
    for (const unsigned char byte : digest) {
        hex += digits[byte >> 4];
        hex += digits[byte & 15];
    }
    return hex;
}

std::uint64_t ByteReader::count() {
    std::uint64_t value = 0;
    for (int shift = 0; shift < 64 && !m_rest.empty(); shift += 7) {
        const auto byte = static_cast<unsigned char>(m_rest.front());
        m_rest.remove_prefix(1);
        value |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte < 0x80) {
            return value;
        }
    }
    m_damaged = true;
    return 0;
}

std::string ByteReader::text() {
    const std::uint64_t size = count();
    m_damaged = m_damaged || size > m_rest.size();
    const std::string_view value = m_rest.substr(0, size);
    m_rest.remove_prefix(value.size());
    return std::string(value);
}

} // namespace recondesk::store
