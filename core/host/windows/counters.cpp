#include "core/host/windows/counters.h"

#include "core/host/windows/win32.h"

#include <QScopeGuard>

#include <pdh.h>
#include <pdhmsg.h>

#include <span>
#include <vector>

namespace tandem::win32 {
namespace {

// By its English name, because Windows translates them. Null if there is no such counter.
PDH_HCOUNTER addCounter(PDH_HQUERY query, const wchar_t *path) {
    PDH_HCOUNTER counter = nullptr;
    return PdhAddEnglishCounterW(query, path, 0, &counter) == ERROR_SUCCESS ? counter : nullptr;
}

GpuCounters::Readings readingsOf(PDH_HCOUNTER counter) {
    // Most of these count bytes, which must be neither scaled nor capped at 100.
    constexpr DWORD format = PDH_FMT_DOUBLE | PDH_FMT_NOSCALE | PDH_FMT_NOCAP100;
    DWORD size = 0;
    DWORD count = 0;
    if (!counter ||
        PdhGetFormattedCounterArrayW(counter, format, &size, &count, nullptr) != static_cast<PDH_STATUS>(PDH_MORE_DATA))
        return {};
    // The names lie behind the items, in the same buffer.
    std::vector<PDH_FMT_COUNTERVALUE_ITEM_W> items(size / sizeof(PDH_FMT_COUNTERVALUE_ITEM_W) + 1);
    if (PdhGetFormattedCounterArrayW(counter, format, &size, &count, items.data()) != ERROR_SUCCESS)
        return {};
    GpuCounters::Readings readings;
    for (const PDH_FMT_COUNTERVALUE_ITEM_W &item : std::span(items).first(count)) {
        if (item.FmtValue.CStatus == PDH_CSTATUS_VALID_DATA || item.FmtValue.CStatus == PDH_CSTATUS_NEW_DATA)
            readings.emplaceBack(QString::fromWCharArray(item.szName), item.FmtValue.doubleValue);
    }
    return readings;
}

} // namespace

GpuCounters readGpuCounters(const Task &task) {
    PDH_HQUERY query = nullptr;
    if (PdhOpenQueryW(nullptr, 0, &query) != ERROR_SUCCESS)
        return {};
    const auto closer = qScopeGuard([query] { PdhCloseQuery(query); });
    const PDH_HCOUNTER dedicated = addCounter(query, LR"(\GPU Adapter Memory(*)\Dedicated Usage)");
    const PDH_HCOUNTER shared = addCounter(query, LR"(\GPU Adapter Memory(*)\Shared Usage)");
    const PDH_HCOUNTER engines = addCounter(query, LR"(\GPU Engine(*)\Utilization Percentage)");

    PdhCollectQueryData(query);
    for (int tenth = 0; engines && tenth < 10 && !task.isCancelled(); ++tenth)
        Sleep(100);
    PdhCollectQueryData(query);
    return {readingsOf(dedicated), readingsOf(shared), readingsOf(engines)};
}

GpuCounters::Readings readProcessGpuMemory() {
    PDH_HQUERY query = nullptr;
    if (PdhOpenQueryW(nullptr, 0, &query) != ERROR_SUCCESS)
        return {};
    const auto closer = qScopeGuard([query] { PdhCloseQuery(query); });
    const PDH_HCOUNTER dedicated = addCounter(query, LR"(\GPU Process Memory(*)\Dedicated Usage)");
    const PDH_HCOUNTER shared = addCounter(query, LR"(\GPU Process Memory(*)\Shared Usage)");
    PdhCollectQueryData(query);
    return readingsOf(dedicated) + readingsOf(shared);
}

} // namespace tandem::win32
