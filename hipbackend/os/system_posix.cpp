#include "hipbackend/failure.h"
#include "hipbackend/os/system.h"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include <dlfcn.h>
#include <sys/resource.h>
#include <unistd.h>

namespace tandem::hip::os {

const int missingLibraryError = ENOENT;
const int missingSymbolError = ENOSYS;

std::filesystem::path toPath(std::string_view text) {
    return text;
}

std::string toText(const std::filesystem::path &path) {
    return path.native();
}

bool isAbsolute(std::string_view path) {
    return path.starts_with('/');
}

std::optional<std::string> variable(const char *name) {
    if (const char *value = std::getenv(name))
        return value;
    return std::nullopt;
}

void *loadLibrary(const std::filesystem::path &file) {
    if (void *library = dlopen(file.c_str(), RTLD_NOW | RTLD_LOCAL))
        return library;
    const std::string reason = dlerror();
    // dlopen gives no number.
    const int code = access(file.c_str(), R_OK) == 0 ? ENOEXEC : errno;
    throw Failure(code, "dlopen(" + toText(file) + "): " + reason);
}

void *findSymbol(void *library, const char *name) {
    return dlsym(library, name);
}

std::filesystem::path libraryFileAt(const void *address) {
    Dl_info info{};
    if (dladdr(address, &info) == 0)
        throw Failure(EFAULT, "dladdr: the address is in no loaded library");
    return info.dli_fname;
}

std::filesystem::path programFile() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

void exitAtOnce(int status) {
    std::fflush(nullptr);
    std::_Exit(status);
}

void crash() {
    const rlimit noCoreFile{};
    setrlimit(RLIMIT_CORE, &noCoreFile);
    std::raise(SIGSEGV);
    std::abort();
}

} // namespace tandem::hip::os
