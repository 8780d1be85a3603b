#include "hipbackend/os/entry.h"
#include "hipbackend/os/system.h"
#include "hipbackend/probe/session.h"

#include <algorithm>
#include <cstdio>

namespace tandem::hip {
namespace {

constexpr int exitFailed = 1;
constexpr int exitBadUsage = 2;

} // namespace

int programMain(const std::vector<std::string> &arguments) {
    if (std::find(arguments.begin(), arguments.end(), "--help") != arguments.end()) {
        std::fputs(usage, stderr);
        return exitBadUsage;
    }

    Options options;
    try {
        options = parseOptions(arguments);
    } catch (const std::invalid_argument &problem) {
        std::fprintf(stderr, "tandem-probe: %s\n\n%s", problem.what(), usage);
        return exitBadUsage;
    }

    const bool passed = Session(std::move(options)).run();
    report::done();
    // A runtime that crashes or hangs while it shuts down must not overturn a finished report.
    os::exitAtOnce(passed ? 0 : exitFailed);
}

} // namespace tandem::hip
