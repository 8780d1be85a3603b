#pragma once

#include "hipbackend/checks/kernel_check.h"

namespace tandem::hip {

enum class Stage { Load, List, Select, Compile, Launch };

/// The probe's events, as docs/probe.md lists them. Each is one flushed line on stdout, so it survives a crash.
namespace report {

void stage(Stage stage);
void runtime(const std::string &path, int version, const char *layout);
void device(const Device &device);
void devices(int count, const std::string &status);
void kernelCheck(const Device &device, const KernelResult &result);
void error(Stage stage, int code, const std::string &message);
void done();

} // namespace report
} // namespace tandem::hip
