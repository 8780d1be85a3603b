#include "app/gui/models/speed_chart.h"

#include "app/gui/look/look.h"
#include "app/gui/widgets/widgets.h"
#include "core/models/llama_server.h"

#include <QGridLayout>
#include <QPainter>

namespace tandem {
namespace {

constexpr qsizetype mostOtherWays = 4;

class SpeedBar : public QWidget {
public:
    SpeedBar(double value, double largest, bool isChosen)
        : m_text(formatDecimal(value)), m_share(value / largest), m_isChosen(isChosen) {
        setMinimumSize(7 * look::unit(), fontMetrics().height());
        setAccessibleName(m_text);
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const double room = width() - fontMetrics().horizontalAdvance(QStringLiteral("00,000")) - look::gap;
        const QRectF bar(0, (height() - look::unit() * 0.8) / 2, std::max(room * m_share, 2.0), look::unit() * 0.8);
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_isChosen
                             ? palette().color(QPalette::Link)
                             : look::blend(palette().color(QPalette::Base), palette().color(QPalette::Text), 0.3F));
        painter.drawRoundedRect(bar, 2, 2);
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(QRectF(rect()).adjusted(bar.width() + look::tight, 0, 0, 0), Qt::AlignVCenter, m_text);
    }

private:
    QString m_text;
    double m_share;
    bool m_isChosen;
};

} // namespace

SpeedChart::SpeedChart(const models::Tuning &tuning, bool isSimulated) {
    QList<models::TunedWay> ways;
    double fastestPrompt = 1e-9;
    double fastestAnswer = 1e-9;
    for (const models::TunedWay &way : tuning.candidates) {
        if (!way.tokensPerSecond || way.right == false || (ways.size() >= mostOtherWays && !way.isDefault))
            continue;
        ways += way;
        fastestPrompt = std::max(fastestPrompt, way.promptTokensPerSecond.value_or(0));
        fastestAnswer = std::max(fastestAnswer, *way.tokensPerSecond);
    }
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(look::gap);
    const Table table = tableOf(tuning, isSimulated);
    for (int column = 0; column < 3; ++column) {
        grid->addWidget(new Label(column == 0 ? table.title : table.header[column], Label::Role::Quiet), 0, column);
        grid->setColumnStretch(column, column == 0 ? 2 : 1);
    }
    for (int row = 1; const models::TunedWay &way : std::as_const(ways)) {
        auto *words = makeColumn(0);
        words->addWidget(new Label(way.chosen || !way.right ? way.title() + " · " + way.verdict() : way.title(),
                                   way.chosen ? Label::Role::Strong : Label::Role::Body));
        words->addWidget(new Label(models::landingText(way.landed, "\n"), Label::Role::Quiet));
        grid->addLayout(words, row, 0);
        grid->addWidget(new SpeedBar(way.promptTokensPerSecond.value_or(0), fastestPrompt, way.chosen), row, 1);
        grid->addWidget(new SpeedBar(way.tokensPerSecond.value_or(0), fastestAnswer, way.chosen), row++, 2);
    }
}

} // namespace tandem
