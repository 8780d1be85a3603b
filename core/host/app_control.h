#pragma once

#include <QtGlobal>

#include <algorithm>
#include <array>

/// How Windows says that Smart App Control, or a company's policy, has blocked a file.
namespace tandem::app_control {

/// ERROR_SYSTEM_INTEGRITY_POLICY_VIOLATION, and then the ERROR_SYSTEM_INTEGRITY_REPUTATION_ family.
inline constexpr std::array errors{4551, 4556, 4557, 4558, 4559, 4580, 4581, 4582};

[[nodiscard]] constexpr bool isError(int error) {
    return std::ranges::count(errors, error) > 0;
}

/// The same as the exit status of a program that imports a blocked DLL.
[[nodiscard]] constexpr bool isStatus(quint32 status) {
    return status == 0xC0E90002 || (status >= 0xC0E90007 && status <= 0xC0E9000D);
}

} // namespace tandem::app_control
