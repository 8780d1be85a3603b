#include "hipbackend/probe/session.h"

#include "hipbackend/checks/memory_check.h"
#include "hipbackend/checks/together_check.h"
#include "hipbackend/os/system.h"

#include <algorithm>

namespace tandem::hip {

bool Session::run() {
    try {
        return runStages();
    } catch (const Failure &failure) {
        report::error(m_stage, failure.code(), failure.what());
    } catch (const std::exception &exception) {
        report::error(m_stage, abi::unknown, exception.what());
    }
    return false;
}

void Session::enter(Stage stage, const Device *device) {
    m_stage = stage;
    report::stage(stage, m_check, device);
}

bool Session::runStages() {
    enter(Stage::Load);
    m_runtime.emplace(m_options.runtime);
    report::runtime(os::toText(m_runtime->loadedFile()), m_runtime->version(), m_runtime->layout().label);
    if (!m_options.target.empty()) {
        for (const KernelSource *source : {&checkSource, &measureSource})
            report::code(source->name, m_options.target, code(*source, {.target = m_options.target}).size());
        return true;
    }
    listAndSelect();
    bool passed = true;
    for (const Check check : m_options.checks) {
        passed = runCheck(check) && passed;
        // A GPU's own checks each rely on those before; the checks across GPUs do not.
        if (!passed && check < Check::Together)
            break;
    }
    return passed;
}

void Session::listAndSelect() {
    enter(Stage::List);
    const auto [count, status] = countDevices(*m_runtime);
    std::vector<Device> listed;
    for (int index = 0; index < count; ++index) {
        listed.push_back(readDevice(*m_runtime, index));
        report::device(listed.back());
    }
    report::devices(count, m_runtime->errorName(status));

    // This stage calls no outside code, so it is not announced.
    m_stage = Stage::Select;
    for (const PciAddress &address : m_options.devices) {
        const auto device = std::ranges::find(listed, address, &Device::pci);
        if (device == listed.end())
            throw Failure(abi::invalidDevice, "The runtime lists no GPU at " + address.text());
        m_devices.push_back(*device);
    }
}

const std::vector<char> &Session::code(const KernelSource &source, const Device &device) {
    std::vector<char> &compiled = m_code[{&source, device.target}];
    if (compiled.empty()) {
        enter(Stage::Compile, &device);
        if (!m_compiler)
            m_compiler.emplace(m_options.compiler.empty() ? Compiler::beside(m_options.runtime) : m_options.compiler);
        compiled = m_compiler->compile(source, device.target);
    }
    return compiled;
}

bool Session::runCheck(Check check) {
    m_check = check;
    switch (check) {
    case Check::Together:
        return checkTogether();
    case Check::Exchange:
        return checkExchange();
    case Check::Bandwidth:
    case Check::Serial:
        return measureCopies(check);
    default:
        return std::ranges::all_of(m_devices, [&](const Device &device) { return checkOne(check, device); });
    }
}

bool Session::checkOne(Check check, const Device &device) {
    const Runtime &runtime = *m_runtime;
    const std::size_t limit = m_options.largestBlock;
    Speed result;
    if (check == Check::Copy) {
        enter(Stage::Launch, &device);
        result.comparison = runCopyCheck(runtime, device.index, limit);
    } else if (check == Check::Kernel) {
        const std::vector<char> &compiled = code(checkSource, device);
        enter(Stage::Launch, &device);
        result.comparison = runKernelCheck(runtime, device, compiled);
    } else {
        const std::vector<char> &compiled = code(measureSource, device);
        enter(Stage::Launch, &device);
        runtime.hipSetDevice(device.index);
        const Module kernels(runtime, compiled);
        if (check == Check::Memory)
            result.comparison = runMemoryCheck(runtime, device.index, kernels, limit);
        else
            result = (check == Check::Triad ? measureTriad : measureFp32)(runtime, device.index, kernels, limit);
    }
    report::check(check, device, result);
    return result.comparison.wrong == 0;
}

bool Session::checkTogether() {
    std::vector<Participant> gpus;
    gpus.reserve(m_devices.size());
    for (const Device &device : m_devices) {
        gpus.push_back({device, code(checkSource, device), code(measureSource, device)});
        // Once alone, since this runtime may be new to the GPU, and a failure among threads would name none.
        enter(Stage::Launch, &device);
        (void)runKernelCheck(*m_runtime, device, gpus.back().checkCode);
    }
    enter(Stage::Launch);
    const std::vector<Comparison> results = runTogetherCheck(*m_runtime, gpus, m_options.largestBlock);
    for (std::size_t i = 0; i < results.size(); ++i)
        report::check(Check::Together, m_devices[i], {.comparison = results[i]});
    return std::ranges::all_of(results, [](const Comparison &result) { return result.wrong == 0; });
}

bool Session::checkExchange() {
    enter(Stage::Launch);
    bool passed = true;
    for (const Device &from : m_devices) {
        for (const Device &to : m_devices) {
            if (&from == &to)
                continue;
            // Both ways first: a runtime may copy directly only then.
            (void)connectPeer(*m_runtime, to.index, from.index);
            const PeerAccess access = connectPeer(*m_runtime, from.index, to.index);
            const Exchange exchange = runExchangeCheck(*m_runtime, from.index, to.index, m_options.largestBlock);
            report::pair(from, to, access, m_runtime->errorName(access.enableStatus), exchange);
            passed =
                passed && exchange.byRuntime.wrong == 0 && exchange.staged.wrong == 0 && exchange.whileBusy.wrong == 0;
        }
    }
    return passed;
}

bool Session::measureCopies(Check check) {
    enter(Stage::Launch);
    std::vector<int> indices;
    std::map<int, std::string> names{{host, "host"}};
    for (const Device &device : m_devices) {
        indices.push_back(device.index);
        names[device.index] = device.pci.text();
    }
    bool passed = true;
    const auto take = [&](const CopyFigure &figure) {
        report::copy(names[figure.from], names[figure.to], figure);
        passed = passed && figure.comparison.wrong == 0;
    };
    const BandwidthMeter meter(*m_runtime, indices, m_options.largestBlock, {take, report::progress});
    if (check == Check::Serial)
        meter.measureSerial();
    else
        meter.measureAll();
    return passed;
}

} // namespace tandem::hip
