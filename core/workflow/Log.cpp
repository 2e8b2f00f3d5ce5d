#include "workflow/Log.h"

#include <QStandardPaths>
#include <spdlog/logger.h>
#include <spdlog/sinks/rotating_file_sink.h>

#include <cstdio>

namespace recondesk::workflow {
namespace {

std::unique_ptr<spdlog::logger> logger;

} // namespace

void startLog(const std::string& program) {
    constexpr std::size_t fileBytes = std::size_t{2} << 20;
    constexpr std::size_t olderFiles = 5;
    const QString folder = qEnvironmentVariable(
        "RECONDESK_LOG_DIR", QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Recondesk/logs");
    try {
        logger = std::make_unique<spdlog::logger>(
            program, std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
                         folder.toStdString() + '/' + program + ".log", fileBytes, olderFiles));
        logger->flush_on(spdlog::level::info);
    } catch (const spdlog::spdlog_ex& fault) {
        // The work matters more than its log.
        std::fprintf(stderr, "No log is kept: %s\n", fault.what());
    }
}

void logEvent(const std::string& event) {
    if (logger) {
        logger->log(spdlog::level::info, spdlog::string_view_t(event));
    }
}

} // namespace recondesk::workflow
