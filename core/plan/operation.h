#pragma once

#include "core/base/finding.h"
#include "core/base/task.h"
#include "core/plan/change.h"

#include <any>
#include <concepts>

namespace tandem {

class Host;

/// A feature declares these two functions beside its own type.
template <typename Work>
concept Performable = requires(const Work &work, Host &host, const Task &task) {
    { describe(work) } -> std::same_as<OperationRecord>;
    { perform(work, host, task) } -> std::same_as<Findings>;
};

/// An operation that has succeeded is taken back by this function, if it has one, when a later one of its plan fails.
/// No finding means that it stands.
template <typename Work>
concept Reversible = requires(const Work &work, Host &host, const Task &task) {
    { takeBack(work, host, task) } -> std::same_as<Findings>;
};

/// Holds an action that a feature defines, such as installing packages.
class Operation {
public:
    /// It takes only plain structs, so that the concept is not asked of whatever itself holds an Operation.
    template <typename Work>
        requires(std::is_aggregate_v<Work> && Performable<Work>)
    Operation(Work work)
        : m_record(describe(work)), m_work(std::move(work)),
          m_perform([](const std::any &held, Host &host, const Task &task) {
              return perform(std::any_cast<const Work &>(held), host, task);
          }) {
        if constexpr (Reversible<Work>) {
            m_reverse = [](const std::any &held, Host &host, const Task &task) {
                return takeBack(std::any_cast<const Work &>(held), host, task);
            };
        }
    }

    [[nodiscard]] const OperationRecord &record() const { return m_record; }
    [[nodiscard]] Findings run(Host &host, const Task &task) const { return m_perform(m_work, host, task); }
    [[nodiscard]] Findings reverse(Host &host, const Task &task) const {
        return m_reverse ? m_reverse(m_work, host, task) : Findings();
    }

private:
    OperationRecord m_record;
    std::any m_work;
    Findings (*m_perform)(const std::any &, Host &, const Task &);
    Findings (*m_reverse)(const std::any &, Host &, const Task &) = nullptr;
};

} // namespace tandem
