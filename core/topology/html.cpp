#include "core/base/contexts.h"
#include "core/topology/drawing.h"
#include "core/topology/export.h"
#include "core/topology/tables.h"

#include <QXmlStreamWriter>

namespace tandem {
namespace {

const char *const style = R"(
:root { color-scheme: light dark }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 64em; margin: 2em auto; padding: 0 1em }
h2 { font-size: 1.15em; margin: 1.6em 0 .3em }
p { margin: .3em 0 .6em }
table { border-collapse: collapse }
th, td { border: 1px solid #8886; padding: .3em .6em; text-align: left; white-space: pre-line; vertical-align: top }
svg { width: 100%; max-width: 860px }
svg text { fill: currentColor }
svg rect { fill: Canvas; stroke: #888 }
svg polyline { fill: none; stroke-linejoin: round }
.quiet { opacity: .72 }
.strong { font-weight: 600 }
.banner { background: #ffb90040; padding: .5em 1em }
)";

// Every text goes through the writer, which escapes it.
class Page {
public:
    explicit Page(const Topology &topology) {
        const QString title = TopologyText::tr("GPU topology and bandwidth");
        m_xml.writeDTD("<!DOCTYPE html>");
        open("html");
        open("head");
        m_xml.writeEmptyElement("meta");
        m_xml.writeAttribute("charset", "utf-8");
        leaf("title", title);
        leaf("style", style);
        close();
        open("body");
        leaf("h1", title);
        if (topology.simulated)
            leaf("p", TopologyText::tr("This is a simulated PC. None of these figures comes from a real GPU."),
                 {{"class", "banner"}});
        if (!topology.runtime.isEmpty())
            leaf("p", TopologyText::tr("Measured by Tandem %1 through %2.").arg(TANDEM_VERSION, topology.runtime));
    }

    void add(const Findings &findings) {
        leaf("h2", TopologyText::tr("Findings"));
        for (const Finding &finding : findings) {
            open("p");
            leaf("strong", statusWord(finding.status) + ": ");
            leaf("span", finding.message() + u' ');
            leaf("span", finding.fix(), {{"class", "quiet"}});
            close();
        }
    }

    void add(const Table &table) {
        leaf("h2", table.title);
        leaf("p", table.note, {{"class", "quiet"}});
        if (table.rows.isEmpty())
            return;
        open("table", {{"id", table.id}});
        addRow(table.header, true);
        for (const QStringList &row : table.rows)
            addRow(row, false);
        close();
    }

    void add(const Drawing &drawing) {
        leaf("h2", drawing.title);
        open("svg", {{"viewBox", "0 0 " + number(Drawing::width) + u' ' + number(drawing.height)},
                     {"font-size", number(Drawing::textSize)},
                     {"role", "img"},
                     {"aria-label", drawing.title}});
        for (const Drawing::Line &line : drawing.lines)
            addLine(line);
        for (const QRectF &box : drawing.boxes) {
            leaf("rect", {},
                 {{"x", number(box.x())},
                  {"y", number(box.y())},
                  {"width", number(box.width())},
                  {"height", number(box.height())},
                  {"rx", "6"}});
        }
        for (const Drawing::Words &words : drawing.words) {
            leaf("text", words.text,
                 {{"x", number(words.baseline.x())},
                  {"y", number(words.baseline.y())},
                  {"text-anchor", QStringList{"start", "middle", "end"}.at(static_cast<int>(words.align))},
                  {"class", QStringList{"plain", "strong", "quiet"}.at(static_cast<int>(words.tone))}});
        }
        close();
    }

    QByteArray finish() {
        m_xml.writeEndDocument();
        return m_text.toUtf8();
    }

private:
    using Attributes = QList<std::pair<QString, QString>>;

    static QString number(double value) { return QString::number(value, 'f', 1); }

    void open(const QString &tag, const Attributes &attributes = {}) {
        m_xml.writeStartElement(tag);
        for (const auto &[name, value] : attributes)
            m_xml.writeAttribute(name, value);
    }

    void close() { m_xml.writeEndElement(); }

    // Even with no text it has an end tag, as HTML requires.
    void leaf(const QString &tag, const QString &text, const Attributes &attributes = {}) {
        open(tag, attributes);
        m_xml.writeCharacters(text);
        close();
    }

    void addRow(const QStringList &cells, bool isHeader) {
        open("tr");
        for (qsizetype i = 0; i < cells.size(); ++i)
            leaf(isHeader || i == 0 ? "th" : "td", cells[i]);
        close();
    }

    void addLine(const Drawing::Line &line) {
        QStringList points;
        for (const QPointF &point : line.points)
            points += number(point.x()) + u',' + number(point.y());
        const bool isNeutral = line.color == Drawing::neutral;
        leaf("polyline", {},
             {{"points", points.join(u' ')},
              {"stroke", isNeutral ? "#8888" : QString::asprintf("#%06x", Drawing::colors[line.color])},
              {"stroke-width", isNeutral ? "1" : "2"},
              {"stroke-dasharray", line.dashed ? "6 4" : "none"}});
    }

    QString m_text;
    QXmlStreamWriter m_xml{&m_text};
};

} // namespace

QByteArray htmlOf(const Topology &topology) {
    Page page(topology);
    if (!topology.gpus.isEmpty())
        page.add(pictureOf(topology));
    page.add(topology.findings);
    for (const Table &table : tablesOf(topology))
        page.add(table);
    for (const Drawing &plot : plotsOf(topology))
        page.add(plot);
    return page.finish();
}

} // namespace tandem
