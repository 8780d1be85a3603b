#include "app/cli/help.h"

#include "app/cli/cli_text.h"
#include "app/cli/text_layout.h"

namespace tandem::cli {
namespace {

constexpr qsizetype pipeColumns = 79;
constexpr qsizetype mostColumns = 110;
constexpr qsizetype purposeColumn = 25;
constexpr qsizetype narrowPurposeColumn = 8;
constexpr qsizetype narrowColumns = 56;

class Page {
public:
    explicit Page(const HelpLook &look)
        : m_look(look), m_columns(look.columns > 0 ? std::min(look.columns, mostColumns) : pipeColumns) {}

    void paragraph(const QString &text) { m_blocks += hanging({}, text, m_columns); }

    void section(const QString &title, const QStringList &lines) {
        if (!lines.isEmpty())
            m_blocks += m_look.heading(title) + u'\n' + lines.join(u'\n');
    }

    void list(const QString &title, const QList<Explained> &rows, qsizetype column = purposeColumn) {
        if (m_columns < narrowColumns)
            column = std::min(column, narrowPurposeColumn);
        QStringList lines;
        for (const auto &[typed, purpose] : rows) {
            const bool fitsBeside = cellsOf(typed) + 4 <= column;
            if (!fitsBeside)
                lines += "  " + typed;
            lines += hanging(padded(fitsBeside ? "  " + typed : QString(), column), purpose, m_columns);
        }
        section(title, lines);
    }

    void options(const QString &title, const QList<Option> &rows) {
        QList<Explained> explained;
        for (const Option &option : rows)
            explained += Explained{option.spelling(), option.purpose};
        list(title, explained);
    }

    // A command stays on one line, so that it can be copied.
    void examples(const QList<Explained> &rows) {
        QStringList lines;
        for (const auto &[typed, purpose] : rows)
            lines << hanging("  ", purpose, m_columns) << "    tandem-cli " + typed;
        section(Text::tr("Examples"), lines);
    }

    [[nodiscard]] QString text() const { return m_blocks.join("\n\n"); }

private:
    const HelpLook &m_look;
    qsizetype m_columns;
    QStringList m_blocks;
};

} // namespace

QString overviewHelp(const HelpLook &look) {
    Page page(look);
    page.paragraph(Text::tr("Tandem makes every AMD GPU in this PC work for ROCm, proves it, and can undo it."));
    //: A heading in the help, above the form of a command line
    page.section(Text::tr("Usage"), {"  tandem-cli COMMAND [OPTIONS]"});
    for (const VerbGroup &group : verbGroups()) {
        QList<Explained> rows;
        for (const Verb &verb : group.verbs)
            rows += Explained{verb.name, verb.purpose};
        page.list(group.title, rows, 15);
    }
    page.options(Text::tr("Options of every command"), commonOptions());
    page.examples({findVerb("setup")->examples.first(),
                   findVerb("diagnose")->examples.first(),
                   {"help install", Text::tr("See one command's options and examples")}});
    page.list(Text::tr("Exit status"), exitStatuses(), 5);
    return page.text();
}

QString verbHelp(const Verb &verb, const HelpLook &look) {
    Page page(look);
    page.paragraph(verb.purpose);
    page.section(Text::tr("Usage"), {"  " + verb.usage()});
    //: A heading in the help, above the words that may follow a command
    page.list(Text::tr("Actions"), verb.actions);
    page.options(Text::tr("Options"), verb.ownOptions());
    page.examples(verb.examples);
    page.paragraph(Text::tr("Run \"tandem-cli --help\" to see the options that every command takes."));
    return page.text();
}

} // namespace tandem::cli
