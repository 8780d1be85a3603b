#include "hipbackend/sim/code_object.h"

#include <cstring>

namespace tandem::hip::sim {
namespace {

constexpr const char *magic = "tandem-hipsim code object\n";

} // namespace

std::string CodeObject::encode() const {
    return magic + target + '\n' + sourceName + '\0';
}

std::optional<CodeObject> CodeObject::decode(const char *image) {
    // An image comes without a length; strncmp stops at the first byte that is not ours.
    if (std::strncmp(image, magic, std::strlen(magic)) != 0)
        return std::nullopt;
    const std::string body = image + std::strlen(magic);
    const std::size_t lineEnd = body.find('\n');
    if (lineEnd == std::string::npos)
        return std::nullopt;
    return CodeObject{.target = body.substr(0, lineEnd), .sourceName = body.substr(lineEnd + 1)};
}

} // namespace tandem::hip::sim
