#include "hipbackend/library.h"

#include "hipbackend/failure.h"
#include "hipbackend/os/system.h"

namespace tandem::hip {

Library::Library(const std::filesystem::path &file) : m_file(file), m_handle(os::loadLibrary(file)) {}

bool Library::has(const char *name) const {
    return os::findSymbol(m_handle, name) != nullptr;
}

std::filesystem::path Library::fileOf(const char *name) const {
    return os::libraryFileAt(symbol(name));
}

void *Library::symbol(const char *name) const {
    if (void *address = os::findSymbol(m_handle, name))
        return address;
    throw Failure(os::missingSymbolError, os::toText(m_file) + " does not export " + name);
}

std::optional<std::filesystem::path> findLibrary(const std::filesystem::path &folder,
                                                 bool (*accepts)(const std::string &name)) {
    std::optional<std::filesystem::path> found;
    std::error_code unreadable;
    for (const auto &entry : std::filesystem::directory_iterator(folder, unreadable)) {
        if (accepts(lowerCaseName(entry.path())) && (!found || *found < entry.path()))
            found = entry.path();
    }
    return found;
}

std::string lowerCaseName(const std::filesystem::path &file) {
    std::string name = os::toText(file.filename());
    for (char &character : name) {
        if (character >= 'A' && character <= 'Z')
            character = static_cast<char>(character - 'A' + 'a');
    }
    return name;
}

} // namespace tandem::hip
