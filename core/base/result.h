#pragma once

#include "core/base/finding.h"

#include <concepts>
#include <utility>
#include <variant>

namespace tandem {

/// A value, or the finding that says why there is none. `Result<>` is success or a finding.
template <typename T = std::monostate>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(T value) : m_state(std::in_place_index<0>, std::move(value)) {}
    Result(Finding error) : m_state(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    T &operator*() { return std::get<0>(m_state); }
    const T &operator*() const { return std::get<0>(m_state); }
    T *operator->() { return &**this; }
    const T *operator->() const { return &**this; }
    const Finding &error() const { return std::get<1>(m_state); }

private:
    std::variant<T, Finding> m_state;
};

} // namespace tandem
