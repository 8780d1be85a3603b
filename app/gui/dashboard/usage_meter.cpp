#include "app/gui/dashboard/usage_meter.h"

#include "app/gui/look/look.h"

#include <QProgressBar>
#include <QtMath>

#include <algorithm>

namespace tandem {

UsageMeter::UsageMeter(const char *id, const QString &caption) : m_bar(new QProgressBar) {
    m_figure->setObjectName(QLatin1String(id));
    m_figure->setWordWrap(false);
    m_bar->setAccessibleName(caption);
    m_bar->setTextVisible(false);
    m_bar->setFixedHeight(look::tight * 2);
    auto *words = makeRow(look::gap);
    words->addWidget(new Label(caption, Label::Role::Quiet), 1);
    words->addWidget(m_figure);
    auto *column = makeColumn(look::tight, this);
    column->addLayout(words);
    column->addWidget(m_bar);
}

void UsageMeter::setUsage(const QString &figure, double share) {
    m_figure->setText(figure);
    m_bar->setValue(qCeil(std::clamp(share, 0.0, 1.0) * m_bar->maximum()));
}

} // namespace tandem
