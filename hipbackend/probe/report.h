#pragma once

#include "hipbackend/checks/speed_checks.h"
#include "hipbackend/copies/bandwidth.h"
#include "hipbackend/copies/peers.h"
#include "hipbackend/device.h"
#include "hipbackend/probe/options.h"

namespace tandem::hip {

enum class Stage { Load, List, Select, Compile, Launch };

/// The probe's events, as docs/dev/probe.md lists them. Each is one flushed line on stdout, so it survives a crash.
namespace report {

void stage(Stage stage, std::optional<Check> check, const Device *device);
void runtime(const std::string &path, int version, const char *layout);
void device(const Device &device);
void devices(int count, const std::string &status);
void code(const char *source, const std::string &target, std::size_t bytes);
void check(Check check, const Device &device, const Speed &result);
void pair(const Device &from, const Device &to, const PeerAccess &access, const std::string &enableStatus,
          const Exchange &exchange);
void copy(const std::string &from, const std::string &to, const CopyFigure &figure);
void progress(std::size_t done, std::size_t total);
void error(Stage stage, int code, const std::string &message);
void done();

} // namespace report
} // namespace tandem::hip
