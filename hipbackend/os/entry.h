#pragma once

#include <string>
#include <vector>

namespace tandem::hip {

/// Each program defines this in place of main(). The arguments are UTF-8, without the program's name.
int programMain(const std::vector<std::string> &arguments);

} // namespace tandem::hip
