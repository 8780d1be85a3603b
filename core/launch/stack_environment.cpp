#include "core/launch/stack_environment.h"

#include "core/base/win_path.h"

namespace tandem {

Activation activationOf(const Stack &stack, const Venv &venv) {
    using winpath::join;
    const QString &root = stack.root;
    if (stack.kind == Stack::Kind::Driver)
        return {};
    // The SDK keeps clang in its own bin folder. It has no Python, so that is the venv's.
    if (stack.kind == Stack::Kind::Sdk)
        return {.variables = {{"HIP_PATH", root}, {"ROCM_PATH", root}, {"LLVM_PATH", root}},
                .pathFront = {join(root, "bin"), venv.scripts}};
    // With ROCM_PATH set, the venv's clang looks for its device libraries in the wrong place.
    return {.variables = {{"HIP_PATH", root}, {"ROCM_PATH", std::nullopt}, {"LLVM_PATH", join(root, "lib\\llvm")}},
            .pathFront = {join(root, "bin"), join(root, "lib\\llvm\\bin"), venv.scripts}};
}

} // namespace tandem
