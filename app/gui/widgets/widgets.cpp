#include "app/gui/widgets/widgets.h"

#include "app/gui/look/look.h"

#include <QAbstractTextDocumentLayout>
#include <QEvent>
#include <QPainter>
#include <QRegularExpression>
#include <QtMath>

namespace tandem {
namespace {

template <typename Layout>
Layout *makeLayout(int spacing, QWidget *parent) {
    auto *layout = new Layout(parent);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return layout;
}

} // namespace

Label::Label(const QString &text, Role role) {
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setSentence(text);
    switch (role) {
    case Role::Body:
        break;
    case Role::Quiet:
        setForegroundRole(look::quietText);
        break;
    case Role::Strong:
        setFont(look::strongFont());
        break;
    case Role::Heading:
        setFont(look::headingFont());
        break;
    case Role::Title:
        setFont(look::titleFont());
        break;
    }
}

void Label::setSentence(const QString &text) {
    // QLabel breaks lines between words only, so a long word gets zero-width spaces. An option keeps its dashes.
    static const QRegularExpression longRun(QStringLiteral(R"((\S{48})(?=\S))"));
    setText(QString(text)
                .replace(longRun, QStringLiteral("\\1\u200B"))
                .replace(QStringLiteral(" --"), QStringLiteral(" -\u2060-\u2060")));
}

TextBlock::TextBlock(const QString &accessibleName, const QString &text) {
    setAccessibleName(accessibleName);
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setFont(look::fixedFont());
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(1);
    setFixedHeight(fontMetrics().height() + 2);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            [this](const QSizeF &size) { setFixedHeight(qCeil(size.height())); });
    setPlainText(text);
}

void TextBlock::changeEvent(QEvent *event) {
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        emit recoloured();
}

StatusIcon::StatusIcon(Status status) : m_status(status) {
    const int side = fontInfo().pixelSize() + look::tight;
    setFixedSize(side, std::max(side, fontMetrics().height()));
    setAccessibleName(statusWord(status));
}

void StatusIcon::setStatus(Status status) {
    m_status = status;
    setAccessibleName(statusWord(status));
    update();
}

void StatusIcon::paintEvent(QPaintEvent * /*event*/) {
    QPainter painter(this);
    const QRectF box(0, (height() - width()) / 2.0, width(), width());
    if (!m_hasBegun) {
        look::paintStatus(painter, box, m_status, palette());
        return;
    }
    const QColor ink = palette().color(*m_hasBegun ? QPalette::Highlight : look::quietText);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    const qreal reach = width() * 0.32;
    const QPointF middle = box.center();
    if (*m_hasBegun)
        painter.drawPolygon(QPolygonF{{middle + QPointF(-0.7 * reach, -reach), middle + QPointF(reach, 0),
                                       middle + QPointF(-0.7 * reach, reach)}});
    else
        painter.drawEllipse(middle, reach / 2.4, reach / 2.4);
}

void StatusIcon::setAwaited(bool hasBegun) {
    m_hasBegun = hasBegun;
    setAccessibleName(hasBegun ? tr("Working…") : tr("To do"));
}

IconTile::IconTile(look::Icon icon) : m_icon(icon) {
    setFixedSize(QSize(1, 1) * look::unit() * 2.5);
}

void IconTile::setIcon(look::Icon icon) {
    m_icon = icon;
    update();
}

void IconTile::paintEvent(QPaintEvent * /*event*/) {
    const QColor accent = palette().color(QPalette::Active, QPalette::Link);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(look::blend(palette().color(QPalette::Active, QPalette::Base), accent, 0.12F));
    painter.drawRoundedRect(rect(), look::radius + 2, look::radius + 2);
    const qreal inset = width() * 0.2;
    look::paintIcon(painter, QRectF(rect()).adjusted(inset, inset, -inset, -inset), m_icon, accent);
}

StatusBadge::StatusBadge() {
    m_words->setWordWrap(false);
    auto *row = makeRow(look::gap - look::tight, this);
    row->addWidget(m_icon);
    row->addWidget(m_words, 1);
}

void StatusBadge::setStatus(Status status, const QString &words) {
    m_status = status;
    m_icon->setStatus(status);
    m_words->setText(words);
    recolour();
}

void StatusBadge::changeEvent(QEvent *event) {
    if (event->type() == QEvent::PaletteChange)
        recolour();
}

void StatusBadge::recolour() {
    QPalette colors;
    colors.setColor(QPalette::WindowText, look::statusColor(m_status, palette()));
    m_words->setPalette(colors);
}

Card::Card() : m_column(makeColumn(look::gap - look::tight, this)) {
    m_column->setContentsMargins(look::gap + look::tight, look::gap, look::gap + look::tight, look::gap);
}

void Card::setTint(std::optional<Status> tint) {
    m_tint = tint;
    update();
}

void Card::setChosen(bool isChosen) {
    m_isChosen = isChosen;
    update();
}

void Card::paintEvent(QPaintEvent * /*event*/) {
    QColor fill = palette().color(QPalette::Active, QPalette::Base);
    QColor edge = look::lineColor(palette());
    if (m_tint) {
        edge = look::blend(fill, look::statusColor(*m_tint, palette()), 0.45F);
        fill = look::blend(fill, look::statusColor(*m_tint, palette()), 0.04F);
    } else if (m_isChosen) {
        edge = palette().color(QPalette::Active, QPalette::Highlight);
        fill = look::blend(fill, edge, 0.05F);
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(edge);
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), look::radius, look::radius);
}

void Rule::paintEvent(QPaintEvent * /*event*/) {
    QPainter(this).fillRect(rect(), look::lineColor(palette()));
}

SimulatedBanner::SimulatedBanner() {
    auto *label = new Label(tr("This is a simulated PC. Nothing that you do here changes your real one."));
    label->setAlignment(Qt::AlignCenter);
    auto *row = makeRow(0, this);
    row->setContentsMargins(look::gap, look::gap - look::tight, look::gap, look::gap - look::tight);
    row->addWidget(label);
}

void SimulatedBanner::paintEvent(QPaintEvent * /*event*/) {
    const QColor amber(0xffb900);
    QPainter(this).fillRect(rect(), look::blend(palette().color(QPalette::Base), amber, 0.22F));
}

Frame::Frame() : m_content(makeColumn(look::gap)), m_footer(makeColumn(look::gap)), m_buttons(makeRow(look::gap)) {
    auto *heading = makeColumn(look::tight);
    heading->setContentsMargins(look::margin, look::margin - look::gap + look::tight, look::margin, look::gap);
    heading->addWidget(m_title);
    heading->addWidget(m_purpose);

    auto *sheet = new QWidget;
    auto *sheetColumn = makeColumn(0, sheet);
    sheetColumn->setContentsMargins(look::margin, look::tight, look::margin, look::gap);
    sheetColumn->addLayout(m_content);
    sheetColumn->addStretch(1);
    m_scrollArea->setWidget(sheet);
    m_scrollArea->setWidgetResizable(true);
    m_scrollArea->setFrameShape(QFrame::NoFrame);

    auto *bottom = makeColumn(look::gap);
    bottom->setContentsMargins(look::margin, look::gap, look::margin, look::gap + look::tight);
    bottom->addLayout(m_footer);
    bottom->addLayout(m_buttons);

    auto *column = makeColumn(0, this);
    column->addLayout(heading);
    column->addWidget(m_scrollArea, 1);
    column->addWidget(new Rule);
    column->addLayout(bottom);
}

void Frame::addFilling(QWidget *widget) {
    m_content->addWidget(widget, 1);
    auto *sheetColumn = static_cast<QBoxLayout *>(m_scrollArea->widget()->layout());
    sheetColumn->setStretch(0, 1);
    sheetColumn->setStretch(1, 0);
}

void Frame::setHeading(const QString &title, const QString &purpose) {
    m_title->setText(title);
    m_purpose->setText(purpose);
    m_scrollArea->setAccessibleName(title);
    m_scrollArea->setAccessibleDescription(purpose);
}

QString sentencesOf(const Finding &finding) {
    return (finding.message() + u' ' + finding.advice()).trimmed();
}

QVBoxLayout *makeColumn(int spacing, QWidget *parent) {
    return makeLayout<QVBoxLayout>(spacing, parent);
}

QHBoxLayout *makeRow(int spacing, QWidget *parent) {
    return makeLayout<QHBoxLayout>(spacing, parent);
}

QPushButton *makeButton(const char *id, const QString &text) {
    auto *button = new QPushButton(text);
    button->setObjectName(QLatin1String(id));
    button->setAutoDefault(true);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return button;
}

QPushButton *makeLink(const char *id, const QString &text) {
    QPushButton *button = makeButton(id, text);
    look::setLink(button);
    return button;
}

void clearLayout(QLayout *layout) {
    while (QLayoutItem *item = layout->takeAt(0)) {
        if (QWidget *widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
        delete item;
    }
}

} // namespace tandem
