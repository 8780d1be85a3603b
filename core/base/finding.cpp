#include "core/base/finding.h"

#include "core/base/advice.h"
#include "core/base/findings.h"
#include "core/base/overloaded.h"
#include "core/base/secrets.h"

#include <QCoreApplication>
#include <QLocale>

namespace tandem {
namespace {

QString translated(const char *source) {
    return QCoreApplication::translate("Finding", source);
}

// One pass, because QString::arg() would read a "%1" inside a folder's name as the next placeholder.
QString fill(const QString &sentence, const QList<Argument> &arguments) {
    QString text;
    for (qsizetype i = 0; i < sentence.size(); ++i) {
        const int number = sentence[i] == u'%' && i + 1 < sentence.size() ? sentence[i + 1].digitValue() : -1;
        if (number >= 1 && number <= arguments.size()) {
            text += argumentText(arguments[number - 1]);
            ++i;
        } else {
            text += sentence[i];
        }
    }
    return text;
}

const Sentences *rowOf(const Finding &finding) {
    return sentencesFor(finding.wording.isEmpty() ? finding.id : finding.id + u'/' + finding.wording);
}

} // namespace

QString Phrase::text() const {
    return fill(QCoreApplication::translate(context.constData(), source.constData()),
                {arguments.begin(), arguments.end()});
}

QString argumentText(const Argument &argument) {
    return std::visit(Overloaded{[](const QString &text) { return text; },
                                 [](int number) { return QString::number(number); },
                                 [](Bytes bytes) { return formatBytes(bytes.count); },
                                 [](Decimal number) { return formatDecimal(number.value); },
                                 [](const Phrase &phrase) { return phrase.text(); }},
                      argument);
}

Finding Finding::of(const Sentences &kind, Status status, QList<Argument> arguments, QString evidence) {
    // Here, so that no page, log or document can show what a finding was handed.
    for (Argument &argument : arguments) {
        if (auto *text = std::get_if<QString>(&argument))
            *text = withoutCredentials(*text);
    }
    return {.id = kind.findingId(),
            .status = status,
            .arguments = std::move(arguments),
            .evidence = withoutCredentials(std::move(evidence)),
            .wording = QString::fromLatin1(kind.id).section(u'/', 1)};
}

Finding Finding::cancelled() {
    return Finding::skipped(kinds::cancelled);
}

Finding Finding::onGpu(QString pci) const {
    Finding finding = *this;
    finding.gpu = std::move(pci);
    return finding;
}

Finding Finding::forCheck(QString checkId, QString pci) const {
    Finding finding = onGpu(std::move(pci));
    finding.check = std::move(checkId);
    return finding;
}

bool Finding::isTrouble() const {
    return status == Status::Warn || outcomeOf({*this}) != Outcome::Done;
}

bool Finding::isPending() const {
    return is(kinds::checkPending);
}

QString Finding::word() const {
    //: Said of a check that has not run yet
    return isPending() ? QCoreApplication::translate("Status", "Pending") : statusWord(status);
}

QString Finding::message() const {
    const Sentences *row = rowOf(*this);
    return row ? fill(translated(row->message), arguments) : id;
}

QString Finding::fix() const {
    const Sentences *row = rowOf(*this);
    return row && row->fix ? fill(translated(row->fix), arguments) : QString();
}

QString Finding::advice() const {
    const Sentences *row = rowOf(*this);
    return row && row->fix ? withSandboxOption(translated(row->fix),
                                               [this](const QString &piece) { return fill(piece, arguments); })
                           : QString();
}

Outcome outcomeOf(const Findings &findings) {
    Outcome outcome = Outcome::Done;
    for (const Finding &finding : findings) {
        if (finding.is(kinds::cancelled) || finding.is(kinds::elevationDeclined))
            return Outcome::Cancelled;
        if (finding.status == Status::Fail)
            outcome = Outcome::Failed;
    }
    return outcome;
}

QString statusId(Status status) {
    static const QStringList ids{"pass", "warn", "fail", "skipped"};
    return ids[static_cast<int>(status)];
}

QString statusWord(Status status) {
    static const char *const words[] = {QT_TRANSLATE_NOOP("Status", "OK"), QT_TRANSLATE_NOOP("Status", "Warning"),
                                        QT_TRANSLATE_NOOP("Status", "Failed"), QT_TRANSLATE_NOOP("Status", "Skipped")};
    return QCoreApplication::translate("Status", words[static_cast<int>(status)]);
}

QString formatBytes(qint64 count) {
    return QLocale().formattedDataSize(count, 1);
}

QString formatDecimal(double value) {
    return QLocale().toString(value, 'f', value < 1 ? 3 : value < 10 ? 2 : value < 100 ? 1 : 0);
}

} // namespace tandem
