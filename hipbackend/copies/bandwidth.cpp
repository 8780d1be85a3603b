#include "hipbackend/copies/bandwidth.h"

#include "hipbackend/copies/peers.h"

#include <atomic>
#include <future>
#include <thread>

namespace tandem::hip {
namespace {

constexpr std::size_t latencyBytes = 64;
constexpr std::size_t smallestSize = 4 * kibibyte;

CopyFigure figureOf(const Transfer &transfer, Route route, std::size_t bytes, double seconds) {
    return {.from = transfer.from(),
            .to = transfer.to(),
            .route = route,
            .bytes = bytes,
            .chunk = route == Route::Tandem ? transfer.chunk() : 0,
            .seconds = seconds,
            .comparison = transfer.verify()};
}

// Both start together, and the later one's time counts.
double runBoth(Transfer &there, Transfer &back, Route route) {
    std::atomic<int> ready = 0;
    const auto run = [&](Transfer &transfer) {
        for (++ready; ready < 2;)
            std::this_thread::yield();
        return transfer.run(route);
    };
    std::future<double> other = std::async(std::launch::async, run, std::ref(back));
    const double own = run(there);
    return std::max(own, other.get());
}

} // namespace

BandwidthMeter::BandwidthMeter(const Runtime &runtime, std::vector<int> devices, std::size_t limit, Sinks sinks)
    : m_runtime(runtime), m_devices(std::move(devices)), m_size(limit), m_sinks(std::move(sinks)) {
    for (const int device : m_devices)
        m_size = sizeThatFits(runtime, device, m_size, 2);
}

void BandwidthMeter::measureAll() const {
    const std::size_t count = m_devices.size();
    const std::size_t total = count * (count + 1) / 2;
    std::size_t done = 0;
    for (const int device : m_devices) {
        m_sinks.progress(done++, total);
        measureHost(device);
        Transfer within(m_runtime, device, device, m_size);
        measureOneWay(within, Route::Direct, false);
    }
    for (std::size_t first = 0; first < count; ++first) {
        for (std::size_t second = first + 1; second < count; ++second) {
            m_sinks.progress(done++, total);
            measurePair(first, second);
        }
    }
}

void BandwidthMeter::measureSerial() const {
    Transfer transfer(m_runtime, m_devices.at(0), m_devices.at(1), m_size);
    measure(transfer, Route::Serial, m_size);
}

void BandwidthMeter::measureHost(int device) const {
    Transfer there(m_runtime, host, device, m_size);
    Transfer back(m_runtime, device, host, m_size);
    measureOneWay(there, Route::Direct, true);
    measureOneWay(back, Route::Direct, true);
    measureTwoWay(there, back, Route::Direct);
}

void BandwidthMeter::measurePair(std::size_t first, std::size_t second) const {
    Transfer there(m_runtime, m_devices[first], m_devices[second], m_size);
    Transfer back(m_runtime, m_devices[second], m_devices[first], m_size);
    const auto runtimeRoute = [&](const Transfer &transfer) {
        return connectPeer(m_runtime, transfer.from(), transfer.to()).isDirect() ? Route::Direct : Route::Runtime;
    };
    const Route thereRoute = runtimeRoute(there);
    const Route backRoute = runtimeRoute(back);
    // Every size is tried only from each GPU to the next, which keeps a PC with many from taking minutes.
    const auto measureRoutes = [&](Transfer &transfer, Route route, bool isToNext) {
        transfer.tuneChunk();
        measureOneWay(transfer, route, isToNext);
        measureOneWay(transfer, Route::Tandem, isToNext);
    };
    measureRoutes(there, thereRoute, second == first + 1);
    measureRoutes(back, backRoute, first == 0 && second + 1 == m_devices.size());
    measureTwoWay(there, back, thereRoute == backRoute ? thereRoute : Route::Runtime);
    measureTwoWay(there, back, Route::Tandem);
}

void BandwidthMeter::measureOneWay(Transfer &transfer, Route route, bool everySize) const {
    transfer.prepare(latencyBytes);
    const double waited =
        medianSeconds([&] { return hostSeconds([&] { transfer.run(route); }); }, [&] { transfer.clearTarget(); });
    CopyFigure latency = figureOf(transfer, route, latencyBytes, waited);
    latency.isLatency = true;
    m_sinks.figure(latency);

    for (std::size_t bytes = smallestSize; everySize && bytes < m_size; bytes *= 4)
        measure(transfer, route, bytes);
    measure(transfer, route, m_size);
}

void BandwidthMeter::measure(Transfer &transfer, Route route, std::size_t bytes) const {
    transfer.prepare(bytes);
    const double seconds = medianSeconds([&] { return transfer.run(route); }, [&] { transfer.clearTarget(); });
    m_sinks.figure(figureOf(transfer, route, bytes, seconds));
}

void BandwidthMeter::measureTwoWay(Transfer &there, Transfer &back, Route route) const {
    there.prepare(m_size);
    back.prepare(m_size);
    const auto clear = [&] {
        there.clearTarget();
        back.clearTarget();
    };
    const double seconds = medianSeconds([&] { return runBoth(there, back, route); }, clear);
    CopyFigure figure = figureOf(there, route, m_size, seconds);
    CopyFigure other = figureOf(back, route, m_size, seconds);
    // It is named after the direction that went wrong, if one did.
    if (other.comparison.wrong > figure.comparison.wrong)
        std::swap(figure, other);
    figure.twoWay = true;
    figure.comparison.add(other.comparison);
    m_sinks.figure(figure);
}

} // namespace tandem::hip
