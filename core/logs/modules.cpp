#include "core/logs/modules.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace tandem::logs {
namespace {

struct OwnerRow {
    const char *name;
    const char *modules; ///< How their names start, after any "lib".
    const char *role;
    const char *words = ""; ///< By which its errors name it.
    bool isSystems = false;
};

constexpr const char *multiplies = QT_TRANSLATE_NOOP("Failure", "It multiplies matrices for ROCm.");

constexpr OwnerRow ownerRows[] = {
    {"hipBLASLt", "hipblaslt|rocblaslt", multiplies, "(?:hip|roc|cu)blaslt"},
    {"rocBLAS", "rocblas|hipblas", multiplies, "(?:hip|roc|cu)blas|tensile"},
    {"MIOpen", "miopen", QT_TRANSLATE_NOOP("Failure", "It does convolutions for ROCm."), "miopen"},
    {"AOTriton", "aotriton", QT_TRANSLATE_NOOP("Failure", "It does fused attention for PyTorch."), "aotriton"},
    {"comgr", "amd_comgr|hiprtc", QT_TRANSLATE_NOOP("Failure", "It compiles kernels for ROCm."), "comgr|hiprtc"},
    {"HIP", "amdhip64|hsa-runtime|rocm_kpack|rocdxg",
     QT_TRANSLATE_NOOP("Failure", "It is the runtime through which programs reach the GPU."), "amdhip64"},
    {"ROCm", "roc|hip|rccl", QT_TRANSLATE_NOOP("Failure", "It is one of ROCm's libraries.")},
    {"AMD Software", "amdvlk|amdx|amdocl|amdkmdag|amdadlx|ati|vulkan_radeon",
     QT_TRANSLATE_NOOP("Failure", "It is a part of the GPU's driver.")},
    {"PyTorch", "torch|c10|caffe2|fbgemm|asmjit|shm", QT_TRANSLATE_NOOP("Failure", "It is a part of PyTorch.")},
    {"llama.cpp", "ggml|llama|mtmd|llm_engine", QT_TRANSLATE_NOOP("Failure", "It is the engine that runs the model.")},
    {"ZLUDA", "zluda|nvcuda|cublas|cusparse|cudnn|cufft|nvrtc",
     QT_TRANSLATE_NOOP("Failure", "It is CUDA's, for which ZLUDA stands in on a Radeon.")},
    {"DirectML", "directml", QT_TRANSLATE_NOOP("Failure", "It is Microsoft's way to the GPU, and does not use ROCm.")},
    {"Visual C++", "vcruntime|msvcp|vcomp|omp140|concrt",
     QT_TRANSLATE_NOOP("Failure", "It is Microsoft's C++ runtime."), "", true},
    {"Windows", "ntdll|kernel32|kernelbase|ucrtbase|msvcrt",
     QT_TRANSLATE_NOOP("Failure", "It is a part of the system, which the program called."), "", true},
    {"Linux", R"(c\.so|stdc\+\+|pthread|gcc_s)",
     QT_TRANSLATE_NOOP("Failure", "It is a part of the system, which the program called."), "", true},
    {"Python", "python", QT_TRANSLATE_NOOP("Failure", "It is Python itself."), "", true},
};

bool hasMatch(const QString &text, const QString &pattern) {
    return text.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

} // namespace

ModuleOwner ownerOf(const QString &module) {
    for (const OwnerRow &row : ownerRows) {
        if (hasMatch(module, QStringLiteral("^(?:lib)?(?:%1)").arg(row.modules)))
            return {row.name, {"Failure", row.role}, row.isSystems};
    }
    return {};
}

QString libraryNamedIn(const QString &text) {
    for (const OwnerRow &row : ownerRows) {
        if (*row.words != 0 && hasMatch(text, row.words))
            return row.name;
    }
    return {};
}

} // namespace tandem::logs
