#pragma once

#include "hipbackend/runtime.h"

/// Every member but the destructors throws Failure.
namespace tandem::hip {

/// A queue of work on one device, which waits for no other.
class Stream {
public:
    Stream(const Runtime &runtime, int device) : m_runtime(runtime), m_device(device) {
        runtime.hipSetDevice(device);
        runtime.hipStreamCreateWithFlags(&m_handle, abi::streamNonBlocking);
    }
    Stream(const Stream &) = delete;
    Stream &operator=(const Stream &) = delete;
    ~Stream() { m_runtime.hipStreamDestroy.unchecked(m_handle); }

    [[nodiscard]] int device() const { return m_device; }
    [[nodiscard]] void *handle() const { return m_handle; }

    void copy(void *target, const void *source, std::size_t bytes, int kind) const {
        m_runtime.hipSetDevice(m_device);
        m_runtime.hipMemcpyAsync(target, source, bytes, kind, m_handle);
    }
    void wait() const { m_runtime.hipStreamSynchronize(m_handle); }

private:
    const Runtime &m_runtime;
    int m_device;
    void *m_handle = nullptr;
};

/// A mark in one stream. HIP can neither record nor time an event across devices, so it is tied to that stream.
class Event {
public:
    /// A null `stream` is the device's default one.
    Event(const Runtime &runtime, int device, void *stream, unsigned flags = 0)
        : m_runtime(runtime), m_device(device), m_stream(stream) {
        runtime.hipSetDevice(device);
        runtime.hipEventCreateWithFlags(&m_handle, flags);
    }
    Event(const Event &) = delete;
    Event &operator=(const Event &) = delete;
    ~Event() { m_runtime.hipEventDestroy.unchecked(m_handle); }

    void record() const {
        m_runtime.hipSetDevice(m_device);
        m_runtime.hipEventRecord(m_handle, m_stream);
    }
    void wait() const { m_runtime.hipEventSynchronize(m_handle); }

    [[nodiscard]] double secondsSince(const Event &start) const {
        float milliseconds = 0;
        m_runtime.hipEventElapsedTime(&milliseconds, start.m_handle, m_handle);
        return milliseconds / 1000.0;
    }

private:
    const Runtime &m_runtime;
    int m_device;
    void *m_stream;
    void *m_handle = nullptr;
};

} // namespace tandem::hip
