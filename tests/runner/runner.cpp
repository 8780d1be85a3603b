#include "tests/runner/runner.h"

#include <QFileInfo>
#include <QMap>

#include <cstdio>

namespace tandem {
namespace {

QMap<QString, TestEntry> &testEntries() {
    static QMap<QString, TestEntry> entries;
    return entries;
}

} // namespace

bool addTestEntry(const QString &name, TestEntry entry) {
    if (testEntries().contains(name))
        qFatal("Two tests are called %s", qPrintable(name));
    testEntries().insert(name, entry);
    return true;
}

QString testNameOf(const char *sourceFile) {
    return QFileInfo(sourceFile).baseName().remove("_test");
}

} // namespace tandem

int main(int argc, char **argv) {
    if (const tandem::TestEntry entry = tandem::testEntries().value(argc > 1 ? argv[1] : ""))
        return entry(argc, argv);
    std::fprintf(stderr, "The first argument must be one of: %s\n",
                 qPrintable(tandem::testEntries().keys().join(u' ')));
    return 2;
}
