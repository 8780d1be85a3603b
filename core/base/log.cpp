#include "core/base/log.h"

#include "core/base/secrets.h"

#include <spdlog/logger.h>
#include <spdlog/sinks/rotating_file_sink.h>

#include <mutex>

namespace tandem {
namespace {

constexpr size_t maxFileBytes = size_t{2} * 1024 * 1024;
constexpr size_t olderFiles = 3;

std::mutex logMutex;
std::unique_ptr<spdlog::logger> logger;

// Wide where spdlog was built for wide file names, as a profile folder outside the code page needs.
template <typename Name = spdlog::filename_t>
Name fileName(const QString &path) {
    if constexpr (std::is_same_v<Name, std::wstring>)
        return path.toStdWString();
    else
        return path.toLocal8Bit().toStdString();
}

} // namespace

QString logFileIn(const QString &nativeFolder, int age) {
    return nativeFolder +
           (age == 0 ? QStringLiteral("/logs/tandem.log") : QStringLiteral("/logs/tandem.%1.log").arg(age));
}

void openLog(const QString &nativeFolder) {
    const std::lock_guard lock(logMutex);
    try {
        auto sink = std::make_shared<spdlog::sinks::rotating_file_sink_st>(fileName(logFileIn(nativeFolder)),
                                                                           maxFileBytes, olderFiles);
        logger = std::make_unique<spdlog::logger>("tandem", std::move(sink));
        logger->set_pattern("%Y-%m-%d %H:%M:%S.%e [%P] %v");
        logger->flush_on(spdlog::level::info);
        // On Windows the file cannot rotate while a second Tandem has it open; that is no reason to trouble the user.
        logger->set_error_handler([](const std::string &) {});
    } catch (const spdlog::spdlog_ex &) {
        logger.reset();
    }
}

void closeLog() {
    const std::lock_guard lock(logMutex);
    logger.reset();
}

void logLine(const QString &line) {
    const std::lock_guard lock(logMutex);
    if (logger) {
        const std::string text = withoutCredentials(line).toStdString();
        logger->log(spdlog::level::info, spdlog::string_view_t(text));
    }
}

} // namespace tandem
