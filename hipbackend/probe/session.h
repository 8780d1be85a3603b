#pragma once

#include "hipbackend/compiler.h"
#include "hipbackend/probe/options.h"
#include "hipbackend/probe/report.h"

#include <map>

namespace tandem::hip {

/// One run of the probe. It remembers its stage, so that an error can say where it happened.
class Session {
public:
    explicit Session(Options options) : m_options(std::move(options)) {}

    /// True if all went well.
    bool run();

private:
    void enter(Stage stage, const Device *device = nullptr);
    bool runStages();
    void listAndSelect();
    const std::vector<char> &code(const KernelSource &source, const Device &device);
    bool runCheck(Check check);
    bool checkOne(Check check, const Device &device);
    bool checkTogether();
    bool checkExchange();
    bool measureCopies(Check check);

    Options m_options;
    Stage m_stage = Stage::Load;
    std::optional<Check> m_check;
    std::optional<Runtime> m_runtime;
    std::optional<Compiler> m_compiler;
    std::vector<Device> m_devices; ///< Those that the options name, in that order.
    std::map<std::pair<const KernelSource *, std::string>, std::vector<char>> m_code;
};

} // namespace tandem::hip
