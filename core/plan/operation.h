#pragma once

#include "core/base/finding.h"
#include "core/base/task.h"

#include <any>
#include <concepts>

namespace tandem {

class Host;

/// A feature declares these two functions beside its own type.
template <typename Work>
concept Performable = requires(const Work &work, Host &host, const Task &task) {
    { describe(work) } -> std::same_as<QString>;
    { perform(work, host, task) } -> std::same_as<Findings>;
};

/// Holds an action that a feature defines, such as installing packages. It is not journaled, and cannot be undone.
class Operation {
public:
    /// It takes only plain structs, so that the concept is not asked of whatever itself holds an Operation.
    template <typename Work>
        requires(std::is_aggregate_v<Work> && Performable<Work>)
    Operation(Work work)
        : m_work(std::move(work)),
          m_describe([](const std::any &held) { return describe(std::any_cast<const Work &>(held)); }),
          m_perform([](const std::any &held, Host &host, const Task &task) {
              return perform(std::any_cast<const Work &>(held), host, task);
          }) {}

    /// A translated line for the preview.
    [[nodiscard]] QString description() const { return m_describe(m_work); }
    [[nodiscard]] Findings run(Host &host, const Task &task) const { return m_perform(m_work, host, task); }

    /// Null if it holds another type.
    template <typename Work>
    [[nodiscard]] const Work *as() const {
        return std::any_cast<Work>(&m_work);
    }

private:
    std::any m_work;
    QString (*m_describe)(const std::any &);
    Findings (*m_perform)(const std::any &, Host &, const Task &);
};

} // namespace tandem
