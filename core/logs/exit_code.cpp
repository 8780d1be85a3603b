#include "core/logs/exit_code.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace tandem::logs {
namespace {

struct KnownCode {
    quint32 value;
    const char *name;
    const char *meaning;
};

constexpr const char *badAccess = QT_TRANSLATE_NOOP("Failure", "It used memory that was not its own.");
constexpr const char *endedItself =
    QT_TRANSLATE_NOOP("Failure", "It ended itself after an error that it could not handle.");
constexpr const char *badInstruction =
    QT_TRANSLATE_NOOP("Failure", "It used an instruction that this processor lacks.");
constexpr const char *killed = QT_TRANSLATE_NOOP("Failure", "The system ended it, often because memory ran out.");
constexpr const char *noSuchCommand = QT_TRANSLATE_NOOP("Failure", "A command was not found.");

// The commoner ones come first. A shell adds 128 to a signal's number, and Python gives it a minus.
constexpr KnownCode knownCodes[] = {
    {0xC0000005, "STATUS_ACCESS_VIOLATION", badAccess},
    {0xC0000409, "STATUS_STACK_BUFFER_OVERRUN", endedItself},
    {0xC0000135, "STATUS_DLL_NOT_FOUND", QT_TRANSLATE_NOOP("Failure", "A DLL that it needs was not found.")},
    {0xC0000139, "STATUS_ENTRYPOINT_NOT_FOUND",
     QT_TRANSLATE_NOOP("Failure", "A DLL that it needs is of the wrong version.")},
    {0xC0000142, "STATUS_DLL_INIT_FAILED", QT_TRANSLATE_NOOP("Failure", "A DLL that it needs failed as it started.")},
    {0xC000007B, "STATUS_INVALID_IMAGE_FORMAT",
     QT_TRANSLATE_NOOP("Failure", "A DLL that it needs is damaged, or is for 32 bits.")},
    {0xC000001D, "STATUS_ILLEGAL_INSTRUCTION", badInstruction},
    {0xC0000094, "STATUS_INTEGER_DIVIDE_BY_ZERO", QT_TRANSLATE_NOOP("Failure", "It divided by zero.")},
    {0xC00000FD, "STATUS_STACK_OVERFLOW", QT_TRANSLATE_NOOP("Failure", "Its stack overflowed.")},
    {0xC0000374, "STATUS_HEAP_CORRUPTION", QT_TRANSLATE_NOOP("Failure", "It damaged its own memory.")},
    {0xC0000017, "STATUS_NO_MEMORY", QT_TRANSLATE_NOOP("Failure", "The system had no more memory for it.")},
    {0xC000013A, "STATUS_CONTROL_C_EXIT",
     QT_TRANSLATE_NOOP("Failure", "It was stopped with Ctrl+C, or its window was closed.")},
    {0xC0E90002, "STATUS_SYSTEM_INTEGRITY_POLICY_VIOLATION",
     QT_TRANSLATE_NOOP("Failure", "Windows blocked one of its files.")},
    {0xE06D7363, "C++ exception", endedItself},
    {139, "SIGSEGV", badAccess},
    {static_cast<quint32>(-11), "SIGSEGV", badAccess},
    {134, "SIGABRT", endedItself},
    {static_cast<quint32>(-6), "SIGABRT", endedItself},
    {132, "SIGILL", badInstruction},
    {static_cast<quint32>(-4), "SIGILL", badInstruction},
    {137, "SIGKILL", killed},
    {static_cast<quint32>(-9), "SIGKILL", killed},
    {127, "", noSuchCommand},
    {9009, "", noSuchCommand},
};

ExitCode decoded(quint32 value, bool isRounded) {
    const bool isStatus = value >= 0x80000000 && value < 0xF0000000;
    ExitCode exit{.code = isStatus ? "0x" + QString::number(value, 16).toUpper()
                                   : QString::number(static_cast<qint32>(value)),
                  .isWindowsStatus = isStatus,
                  .isRounded = isRounded};
    if (const auto *known = std::ranges::find(knownCodes, value, &KnownCode::value); known != std::end(knownCodes)) {
        exit.name = known->name;
        exit.meaning = {"Failure", known->meaning};
    }
    return exit;
}

std::optional<ExitCode> codeSpelled(const QString &spelled) {
    constexpr quint64 signBits = 0xFFFFFFFF00000000;
    const bool isHex = spelled.contains(u'c', Qt::CaseInsensitive) || spelled.startsWith(u"0x", Qt::CaseInsensitive);
    const quint64 wide = spelled.startsWith(u'-') ? static_cast<quint64>(spelled.toLongLong())
                                                  : spelled.toULongLong(nullptr, isHex ? 16 : 10);
    if (wide == 0 || (wide > ~signBits && wide < signBits))
        return std::nullopt;
    const auto *likeliest = std::ranges::find_if(knownCodes, [&](const KnownCode &known) {
        return static_cast<double>(signBits | known.value) == spelled.toDouble();
    });
    const bool isRounded = !isHex && wide >= signBits && spelled.endsWith(u"000") && likeliest != std::end(knownCodes);
    return decoded(isRounded ? likeliest->value : static_cast<quint32>(wide), isRounded);
}

} // namespace

std::optional<ExitCode> exitCodeIn(const QString &line) {
    static const QRegularExpression labelled(
        R"((?:exit.?(?:code|status)|exited with(?: (?:code|status|error))?|(?:exit|fail|end|finish)\w* with code|return.?code|)"
        R"((?:^|exception )code|^error code|errorlevel|died with \S*|code=(?:dumped|killed), status)[ :=("'\\]{0,5})"
        R"((0x[0-9a-f]{1,16}|c0[0-9a-f]{6}|-?\d{1,20})(?!\w|\.\d))",
        QRegularExpression::CaseInsensitiveOption);
    // Only the commonest statuses are taken without a label, since sizes and addresses look much the same.
    static const QRegularExpression bare(
        R"((?<![\w.-])(0x(?:f{8})?c0[0-9a-f]{6}|32(?:21|36)\d{6}|-10(?:73|58)\d{6}|184467440\d{11})(?!\w|\.\d))",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = labelled.match(line);
    std::optional<ExitCode> exit = codeSpelled(match.captured(1));
    if (exit && (line.contains(u"died with") || line.contains(u", status=")))
        exit = codeSpelled(u'-' + exit->code);
    const std::optional<ExitCode> unlabelled = codeSpelled(bare.match(line).captured(1));
    return unlabelled && !unlabelled->name.isEmpty() && !(exit && exit->isWindowsStatus) ? unlabelled : exit;
}

} // namespace tandem::logs
