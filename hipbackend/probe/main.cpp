#include "hipbackend/compiler.h"
#include "hipbackend/os/entry.h"
#include "hipbackend/os/system.h"
#include "hipbackend/probe/options.h"
#include "hipbackend/probe/report.h"
#include "hipbackend/runtime.h"

#include <algorithm>
#include <cstdio>

namespace tandem::hip {
namespace {

constexpr int exitFailed = 1;
constexpr int exitBadUsage = 2;

/// One run. It remembers its stage, so that an error can say where it happened.
class Probe {
public:
    explicit Probe(Options options) : m_options(std::move(options)) {}

    /// True if all went well.
    bool run() {
        try {
            return runStages();
        } catch (const Failure &failure) {
            report::error(m_stage, failure.code(), failure.what());
        } catch (const std::exception &exception) {
            report::error(m_stage, abi::unknown, exception.what());
        }
        return false;
    }

private:
    void enter(Stage stage) {
        m_stage = stage;
        report::stage(stage);
    }

    bool runStages() {
        enter(Stage::Load);
        const Runtime runtime(m_options.runtime);
        report::runtime(os::toText(runtime.loadedFile()), runtime.version(), runtime.layout().label);

        const std::vector<Device> devices = list(runtime);
        return m_options.check == Check::None || checkKernel(runtime, select(devices));
    }

    std::vector<Device> list(const Runtime &runtime) {
        enter(Stage::List);
        const auto [count, status] = countDevices(runtime);
        std::vector<Device> devices;
        for (int index = 0; index < count; ++index) {
            devices.push_back(readDevice(runtime, index));
            report::device(devices.back());
        }
        report::devices(count, runtime.errorName(status));
        return devices;
    }

    Device select(const std::vector<Device> &devices) {
        // This stage calls no outside code, so it is not announced.
        m_stage = Stage::Select;
        for (const Device &device : devices) {
            if (device.pci == m_options.device)
                return device;
        }
        throw Failure(abi::invalidDevice, "The runtime lists no GPU at " + m_options.device.text());
    }

    bool checkKernel(const Runtime &runtime, const Device &device) {
        enter(Stage::Compile);
        const Compiler compiler(m_options.compiler.empty() ? Compiler::beside(m_options.runtime) : m_options.compiler);
        const std::vector<char> code = compiler.compile(checkSource, device.target);

        enter(Stage::Launch);
        const KernelResult result = runKernelCheck(runtime, device, code);
        report::kernelCheck(device, result);
        return result.wrong == 0;
    }

    Options m_options;
    Stage m_stage = Stage::Load;
};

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

    const bool passed = Probe(std::move(options)).run();
    report::done();
    // A runtime that crashes or hangs while it shuts down must not overturn a finished report.
    os::exitAtOnce(passed ? 0 : exitFailed);
}

} // namespace tandem::hip
