#include "app/gui/widgets/disclosure.h"

#include "app/gui/look/look.h"
#include "app/gui/look/style.h"

namespace tandem {

Disclosure::Disclosure(Kind kind)
    : m_link(makeLink(kind == Kind::Details ? "moreDetails" : "advanced")), m_row(makeRow(look::gap)) {
    auto *content = new QWidget;
    m_column = makeColumn(look::gap, content);
    m_row->addWidget(m_link);
    m_row->addStretch(1);
    auto *whole = makeColumn(look::gap, this);
    whole->addLayout(m_row);
    whole->addWidget(content);
    const auto follow = [this, kind, content](bool isOpen) {
        if (kind == Kind::Details)
            m_link->setText(isOpen ? tr("Hide details") : tr("Details"));
        else
            m_link->setText(isOpen ? tr("Hide advanced options") : tr("Advanced options"));
        content->setVisible(isOpen);
    };
    look::setLeading(m_link);
    m_link->setProperty(look::foldProperty, true);
    m_link->setCheckable(true);
    connect(m_link, &QPushButton::toggled, this, follow);
    follow(false);
}

} // namespace tandem
