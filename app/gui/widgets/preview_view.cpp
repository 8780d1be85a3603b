#include "app/gui/widgets/preview_view.h"

#include "app/gui/look/look.h"
#include "core/base/language.h"
#include "core/base/win_path.h"
#include "core/env/path_list.h"

#include <QApplication>

#include <algorithm>

namespace tandem {
namespace {

struct PathLine {
    enum class Mark { Kept, Added, Removed };
    Mark mark;
    QString folder;
};

/// The fewest additions and removals that lead from one list to the other. A move is one of each.
QList<PathLine> comparePaths(const QStringList &before, const QStringList &after) {
    // common[i][j] is the length of the longest sequence shared by the lists from i and from j on.
    QList<QList<int>> common(before.size() + 1, QList<int>(after.size() + 1));
    for (qsizetype i = before.size() - 1; i >= 0; --i) {
        for (qsizetype j = after.size() - 1; j >= 0; --j)
            common[i][j] =
                before[i] == after[j] ? common[i + 1][j + 1] + 1 : std::max(common[i + 1][j], common[i][j + 1]);
    }
    QList<PathLine> lines;
    for (qsizetype i = 0, j = 0; i < before.size() || j < after.size();) {
        if (i < before.size() && j < after.size() && before[i] == after[j]) {
            lines.append({PathLine::Mark::Kept, before[i++]});
            ++j;
        } else if (j == after.size() || (i < before.size() && common[i + 1][j] >= common[i][j + 1])) {
            lines.append({PathLine::Mark::Removed, before[i++]});
        } else {
            lines.append({PathLine::Mark::Added, after[j++]});
        }
    }
    return lines;
}

/// Fills a TextBlock with lines that each have a label in the margin.
class LineWriter {
    Q_DECLARE_TR_FUNCTIONS(tandem::LineWriter)
public:
    explicit LineWriter(TextBlock *block) : m_palette(block->palette()), m_cursor(block->document()) {
        block->document()->clear();
        const QFontMetrics metrics(QApplication::font());
        int indent = 0;
        for (const QString &label : {before(), after(), added(), removed()})
            indent = std::max(indent, metrics.horizontalAdvance(label) + look::gap);
        m_line.setLeftMargin(indent);
        m_line.setTextIndent(-indent);
        m_line.setTabPositions({QTextOption::Tab(indent, QTextOption::LeftTab)});
        m_line.setBottomMargin(1);
    }

    static QString before() { return tr("Before"); }
    static QString after() { return tr("After"); }
    static QString added() { return tr("+ Added"); }
    static QString removed() { return tr("− Removed"); }

    /// Text that is really stored, exactly as it is.
    void value(const QString &label, const QString &text, std::optional<Status> tint = {}) {
        QTextCharFormat format;
        if (tint)
            format.setForeground(look::statusColor(*tint, m_palette));
        begin(label, tint);
        m_cursor.insertText(text, format);
    }

    /// Tandem's own words, which must not be taken for a value.
    void remark(const QString &label, const QString &text) {
        QTextCharFormat format = wordsFormat({});
        format.setFontItalic(QLocale(currentLanguage()).script() == QLocale::LatinScript);
        begin(label, {});
        m_cursor.insertText(text, format);
    }

    void variable(const QString &label, const MaybeValue &stored) {
        if (!stored)
            remark(label, tr("Not set"));
        else if (stored->type == StoredValue::Type::Other)
            remark(label, tr("A value that is not text"));
        else if (stored->text.isEmpty())
            remark(label, tr("Set, but empty"));
        else
            value(label, stored->text);
    }

private:
    [[nodiscard]] QTextCharFormat wordsFormat(std::optional<Status> tint) const {
        QTextCharFormat format;
        format.setFont(QApplication::font());
        format.setForeground(look::statusColor(tint.value_or(Status::Skipped), m_palette));
        return format;
    }

    void begin(const QString &label, std::optional<Status> tint) {
        QTextBlockFormat line = m_line;
        if (tint)
            line.setBackground(
                look::blend(m_palette.color(QPalette::Base), look::statusColor(*tint, m_palette), 0.07F));
        if (m_cursor.atStart())
            m_cursor.setBlockFormat(line);
        else
            m_cursor.insertBlock(line);
        m_cursor.insertText(label + u'\t', wordsFormat(tint));
    }

    QPalette m_palette;
    QTextCursor m_cursor;
    QTextBlockFormat m_line;
};

Card *addSection(QVBoxLayout *column, const QString &heading) {
    auto *card = new Card;
    column->addWidget(new Label(heading, Label::Role::Heading));
    column->addWidget(card);
    return card;
}

void addLine(Card *card, const Preview::Line &line) {
    auto *row = makeRow(look::gap);
    row->addWidget(new Label(QStringLiteral("•"), Label::Role::Quiet), 0, Qt::AlignTop);
    row->addWidget(new Label(line.text), 1);
    if (line.isForGood) {
        auto *mark = new Label(PreviewView::tr("Cannot be undone"), Label::Role::Quiet);
        mark->setWordWrap(false);
        row->addWidget(mark, 0, Qt::AlignTop);
    }
    card->column()->addLayout(row);
}

QStringList foldersOf(const MaybeValue &value) {
    return value ? PathList(value->text).folders() : QStringList();
}

} // namespace

VariableView::VariableView(VariableChange change)
    : m_change(std::move(change)), m_text(new TextBlock(tr("%1, before and after").arg(m_change.name))),
      m_showAll(makeLink("showAll", tr("Show every entry"))) {
    setObjectName(m_change.name);
    auto *name = new Label(m_change.name, Label::Role::Strong);
    name->setWordWrap(false);
    auto *heading = makeRow(look::gap);
    heading->addWidget(name);
    heading->addWidget(
        new Label(m_change.scope == Scope::User ? tr("for you") : tr("for all users"), Label::Role::Quiet), 1);
    heading->addWidget(m_showAll);
    auto *column = makeColumn(look::tight / 2, this);
    column->addLayout(heading);
    column->addWidget(m_text);
    m_showAll->hide();
    connect(m_showAll, &QPushButton::clicked, this, [this] {
        m_text->setFocus();
        m_isWhole = true;
        write();
    });
    connect(m_text, &TextBlock::recoloured, this, &VariableView::write);
    write();
}

void VariableView::write() {
    if (isPathName(m_change.name)) {
        writePath();
    } else {
        LineWriter writer(m_text);
        writer.variable(LineWriter::before(), m_change.before);
        writer.variable(LineWriter::after(), m_change.after);
    }
}

void VariableView::writePath() {
    constexpr qsizetype longestOpenRun = 4;
    const QStringList before = foldersOf(m_change.before);
    const QStringList after = foldersOf(m_change.after);
    const QList<PathLine> lines = comparePaths(before, after);
    const auto isEdit = [](const PathLine &line) { return line.mark != PathLine::Mark::Kept; };

    LineWriter writer(m_text);
    if (before.isEmpty())
        writer.variable(LineWriter::before(), m_change.before);
    bool folded = false;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        const qsizetype run = std::find_if(line, lines.end(), isEdit) - line;
        if (line->mark == PathLine::Mark::Added) {
            writer.value(LineWriter::added(), line->folder, Status::Pass);
        } else if (line->mark == PathLine::Mark::Removed) {
            writer.value(LineWriter::removed(), line->folder, Status::Fail);
        } else if (m_isWhole || run <= longestOpenRun) {
            writer.value({}, line->folder);
        } else {
            writer.remark({}, tr("%n entries stay as they are.", nullptr, static_cast<int>(run)));
            line += run - 1;
            folded = true;
        }
    }
    if (after.isEmpty())
        writer.variable(LineWriter::after(), m_change.after);
    m_showAll->setVisible(folded);
}

PreviewView::PreviewView() : m_column(makeColumn(look::gap)) {
    auto *whole = makeColumn(look::gap, this);
    whole->addLayout(m_column);
    whole->addWidget(m_details);
    hide();
}

void PreviewView::setPreview(const Preview &preview) {
    if (preview == m_preview)
        return;
    m_preview = preview;
    clearLayout(m_column);
    clearLayout(m_details->column());
    setVisible(!preview.isEmpty());
    if (preview.isEmpty())
        return;

    if (preview.needsAdministrator) {
        auto *row = makeRow(look::gap);
        row->addWidget(new StatusIcon(Status::Warn));
        row->addWidget(
            new Label(tr("Windows will ask for an administrator’s permission. If you decline, nothing changes.")), 1);
        auto *card = new Card;
        card->setObjectName(QStringLiteral("needsAdministrator"));
        card->setTint(Status::Warn);
        card->column()->addLayout(row);
        m_column->addWidget(card);
    }
    Card *card = addSection(m_column, tr("What Tandem will do"));
    QStringList said;
    for (const Preview::Line &line : preview.summary) {
        addLine(card, line);
        said += line.text;
    }
    m_details->setVisible(said != preview.actions);
    addDetails();
}

void PreviewView::addDetails() {
    if (!m_preview.variables.isEmpty()) {
        Card *card = addSection(m_details->column(), tr("Your settings, before and after"));
        for (const VariableChange &change : std::as_const(m_preview.variables)) {
            if (!card->column()->isEmpty())
                card->column()->addWidget(new Rule);
            card->column()->addWidget(new VariableView(change));
        }
    }
    if (!m_preview.commands.isEmpty())
        addCommands(m_preview.commands);
    Card *card = addSection(m_details->column(), tr("Every change"));
    for (const QString &action : std::as_const(m_preview.actions))
        addLine(card, {action, m_preview.irreversible.contains(action)});
}

void PreviewView::addCommands(const QList<CommandChange> &commands) {
    // A folder brings dozens of commands, so those that make the same move share a row.
    using Move = std::pair<QString, QString>;
    QList<Move> moves;
    QMap<Move, QStringList> names;
    const auto folderOf = [](const QString &file) { return file.isEmpty() ? file : winpath::parent(file); };
    for (const CommandChange &command : commands) {
        const Move move{folderOf(command.before), folderOf(command.after)};
        if (!names.contains(move))
            moves << move;
        names[move] << command.name;
    }

    Card *card = addSection(m_details->column(), tr("Commands that a new terminal will find in another place"));
    for (const Move &move : moves) {
        const QString title = names[move].join(QStringLiteral(", "));
        auto *text = new TextBlock(tr("%1, before and after").arg(title));
        const auto write = [text, move] {
            LineWriter writer(text);
            for (const auto &[label, folder] :
                 {Move{LineWriter::before(), move.first}, {LineWriter::after(), move.second}}) {
                if (folder.isEmpty())
                    writer.remark(label, tr("Not found"));
                else
                    writer.value(label, folder);
            }
        };
        write();
        connect(text, &TextBlock::recoloured, text, write);
        if (!card->column()->isEmpty())
            card->column()->addWidget(new Rule);
        card->column()->addWidget(new Label(title, Label::Role::Strong));
        card->column()->addWidget(text);
    }
}

} // namespace tandem
