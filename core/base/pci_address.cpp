#include "core/base/pci_address.h"

#include <QRegularExpression>

namespace tandem {

QString pciAddress(int domain, int bus, int device, int function) {
    return QString::asprintf("%04x:%02x:%02x.%x", domain, bus, device, function);
}

QString parsePciAddress(const QString &text) {
    static const QRegularExpression form(R"(^(?:([0-9a-f]{4}):)?([0-9a-f]{1,2}):([0-9a-f]{1,2})\.([0-7])$)");
    const QRegularExpressionMatch match = form.match(text.trimmed().toLower());
    const auto field = [&](int group) { return match.captured(group).toInt(nullptr, 16); };
    return match.hasMatch() ? pciAddress(field(1), field(2), field(3), field(4)) : QString();
}

} // namespace tandem
