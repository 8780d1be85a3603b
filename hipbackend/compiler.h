#pragma once

#include "hipbackend/call.h"
#include "hipbackend/kernels/sources.h"

#include <vector>

namespace tandem::hip {

/// A stack's hiprtc. It needs no GPU, and AMD's crashes the process on a target that it does not know.
class Compiler final : public Api {
public:
    /// Throws Failure.
    explicit Compiler(const std::filesystem::path &file);

    /// The hiprtc library in a runtime's folder. Throws Failure if there is none.
    [[nodiscard]] static std::filesystem::path beside(const std::filesystem::path &runtime);

    [[nodiscard]] std::string describe(int status) const override;

    /// A code object for hipModuleLoadData. Throws a Failure that holds the compiler's log.
    [[nodiscard]] std::vector<char> compile(const KernelSource &source, const std::string &target) const;

private:
    [[nodiscard]] std::string log(void *program) const;

    Call<void **, const char *, const char *, int, const char **, const char **> m_create{this, "hiprtcCreateProgram"};
    Call<void *, int, const char **> m_compile{this, "hiprtcCompileProgram"};
    Call<void *, std::size_t *> m_logSize{this, "hiprtcGetProgramLogSize"};
    Call<void *, char *> m_log{this, "hiprtcGetProgramLog"};
    Call<void *, std::size_t *> m_codeSize{this, "hiprtcGetCodeSize"};
    Call<void *, char *> m_code{this, "hiprtcGetCode"};
    Call<void **> m_destroy{this, "hiprtcDestroyProgram"};
};

} // namespace tandem::hip
