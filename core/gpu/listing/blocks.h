#pragma once

#include "core/base/line.h"
#include "core/gpu/listing/listed_gpu.h"

#include <QMap>

#include <functional>
#include <span>

namespace tandem::listing {

enum class Field {
    Heading, ///< "device# 0", "GPU0:"
    Restart, ///< A new list begins.
    Echo,    ///< What follows, up to the next restart, only repeats devices.
    Name,
    Board,
    Arch,
    Type,
    Integrated,
    Vendor,
    Address,
    Bus,
    // Those from here on may be printed twice for one device.
    Device,
    Slot,
    Domain,
    BdfId,
    Uuid,
    Memory,
    Apu,
};

/// A label of one of the tools that give each GPU a block of lines.
struct Label {
    const char *text;
    Tool tool; ///< None for one that hipInfo, rocminfo and clinfo share.
    Field field;
    bool provesListing = false; ///< Hardly anything else prints it.
    bool needsColon = true;
};

[[nodiscard]] std::span<const Label> labels();

/// Gathers labelled values into GPUs. Filtered output has no headings, so a label that comes again starts the next
/// device too.
class BlockReader {
public:
    explicit BlockReader(std::function<void(ListedGpu)> onGpu) : m_onGpu(std::move(onGpu)) {}

    /// `end` is where the label's text ends in the line. False if it is no label there, but part of something else.
    bool read(const Label &label, const Line &line, size_t end);
    /// Ends the block that is open.
    void close();
    /// The line that names the GPU of the block that is open; zero if none is.
    [[nodiscard]] qint64 openLine() const { return m_gpu.line; }

private:
    void add(const Label &label, const QString &value, const Line &line);

    std::function<void(ListedGpu)> m_onGpu;
    QMap<Field, QString> m_values;
    ListedGpu m_gpu;
    bool m_isProven = false;
    bool m_isEcho = false;
    Tool m_countedTool = Tool::None;
    int m_count = 0;
};

} // namespace tandem::listing
