#include "hipbackend/os/entry.h"
#include "hipbackend/os/system.h"

#include <windows.h>

int wmain(int argc, wchar_t **argv) {
    // Nobody would see a dialog about a bad DLL or a crash, and it would hold the process open.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);

    std::vector<std::string> arguments;
    for (int i = 1; i < argc; ++i)
        arguments.push_back(tandem::hip::os::toText(argv[i]));
    return tandem::hip::programMain(arguments);
}
