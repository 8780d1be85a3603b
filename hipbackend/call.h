#pragma once

#include "hipbackend/failure.h"
#include "hipbackend/library.h"

namespace tandem::hip {

/// A loaded library whose functions return zero or an error number.
class Api {
public:
    Api(const Api &) = delete;
    Api &operator=(const Api &) = delete;
    virtual ~Api() = default;

    [[nodiscard]] const Library &library() const { return m_library; }

    /// The library's own words for one of its error numbers.
    [[nodiscard]] virtual std::string describe(int status) const = 0;

protected:
    explicit Api(const std::filesystem::path &file) : m_library(file) {}

private:
    Library m_library;
};

/// One function of an Api. Calling it checks the status, so that no call can go unchecked by accident.
template <typename... Arguments>
class Call {
public:
    Call(const Api *api, const char *name)
        : m_api(api), m_name(name), m_function(api->library().function<int(Arguments...)>(name)) {}

    /// Throws a Failure that names the call and its error.
    void operator()(Arguments... arguments) const { check(m_function(arguments...)); }

    /// For clean-up, and for statuses that are answers.
    int unchecked(Arguments... arguments) const { return m_function(arguments...); }

    void check(int status) const {
        if (status != 0)
            throw Failure(status, std::string(m_name) + ": " + m_api->describe(status));
    }

private:
    const Api *m_api;
    const char *m_name;
    int (*m_function)(Arguments...);
};

} // namespace tandem::hip
