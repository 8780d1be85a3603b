#pragma once

#include "hipbackend/copies/transfer.h"

#include <functional>

namespace tandem::hip {

struct CopyFigure {
    int from = host;
    int to = host;
    Route route = Route::Direct;
    bool twoWay = false;
    bool isLatency = false; ///< A few bytes, and the host's whole wait for them.
    std::size_t bytes = 0;  ///< In each direction.
    std::size_t chunk = 0;  ///< Of Tandem's route; else zero.
    double seconds = 0;
    Comparison comparison;
};

/// Measures copies between the host and the devices, within each, and between every two. Throws Failure.
class BandwidthMeter {
public:
    struct Sinks {
        std::function<void(const CopyFigure &)> figure;
        std::function<void(std::size_t done, std::size_t total)> progress;
    };

    /// Every figure of the matrices is taken at one size: the largest up to `limit` that fits all the devices.
    BandwidthMeter(const Runtime &runtime, std::vector<int> devices, std::size_t limit, Sinks sinks);

    void measureAll() const;
    /// Only Route::Serial, from the first device to the second.
    void measureSerial() const;

private:
    void measureHost(int device) const;
    void measurePair(std::size_t first, std::size_t second) const;
    void measureOneWay(Transfer &transfer, Route route, bool everySize) const;
    void measureTwoWay(Transfer &there, Transfer &back, Route route) const;
    void measure(Transfer &transfer, Route route, std::size_t bytes) const;

    const Runtime &m_runtime;
    std::vector<int> m_devices;
    std::size_t m_size;
    Sinks m_sinks;
};

} // namespace tandem::hip
