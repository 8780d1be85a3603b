#include "app/gui/guide/welcome_page.h"

#include "app/gui/look/look.h"
#include "app/gui/widgets/gpu_heading.h"

#include <QCheckBox>

namespace tandem {

GoalCard::GoalCard(Guide &guide, Goal goal, look::Icon icon, const QString &title, const QString &meaning)
    : m_tick(new QCheckBox(title)) {
    m_tick->setObjectName("goal-" + goalIds(goal).first());
    m_tick->setFont(look::strongFont());
    m_tick->setAccessibleDescription(meaning);
    setCursor(Qt::PointingHandCursor);
    column()->setContentsMargins(QMargins(1, 1, 1, 1) * (look::gap + look::tight));
    column()->setSpacing(look::gap);
    column()->addWidget(new IconTile(icon));
    column()->addWidget(m_tick);
    column()->addWidget(new Label(meaning, Label::Role::Quiet));
    column()->addStretch(1);
    const auto follow = [this, &guide, goal] {
        m_tick->setChecked(guide.goals().testFlag(goal));
        setChosen(m_tick->isChecked());
    };
    connect(m_tick, &QCheckBox::clicked, this, [&guide, goal](bool isWanted) { guide.setGoal(goal, isWanted); });
    connect(&guide, &Guide::changed, this, follow);
    follow();
}

void GoalCard::mouseReleaseEvent(QMouseEvent * /*event*/) {
    if (underMouse())
        m_tick->click();
}

WelcomePage::WelcomePage(Guide &guide)
    : m_guide(guide), m_waiting(new Label(tr("Looking for your GPUs…"), Label::Role::Quiet)) {
    auto *goals = makeRow(look::gap);
    goals->addWidget(new GoalCard(guide, Goal::Chat, look::Icon::Speech, tr("C&hat with models"),
                                  tr("Talk to language models on your own PC, with Ollama.")),
                     1);
    goals->addWidget(new GoalCard(guide, Goal::Images, look::Icon::Picture, tr("Make &images"),
                                  tr("Run ComfyUI or another image app on your best GPU.")),
                     1);
    goals->addWidget(new GoalCard(guide, Goal::Develop, look::Icon::Code, tr("D&evelop"),
                                  tr("Write your own GPU programs, with PyTorch or AMD’s compiler.")),
                     1);
    // The question stays in its place when the GPUs arrive.
    m_waiting->setMinimumHeight(IconTile(look::Icon::Chip).height() + 2 * look::gap);
    m_gpus->setSpacing(look::gap);

    auto *column = makeColumn(look::gap, this);
    column->addWidget(new Label(tr("Your GPUs"), Label::Role::Heading));
    column->addWidget(m_waiting);
    column->addLayout(m_gpus);
    column->addWidget(m_trouble);
    column->addSpacing(look::gap);
    column->addWidget(new Label(tr("What do you want to do with them?"), Label::Role::Heading));
    column->addLayout(goals);
    connect(&guide, &Guide::changed, this, &WelcomePage::presentGpus);
    presentGpus();
}

void WelcomePage::presentGpus() {
    const std::optional<Result<QList<Gpu>>> &found = m_guide.gpus();
    QList<Gpu> gpus = found && *found ? **found : QList<Gpu>();
    std::ranges::stable_sort(gpus, {}, &Gpu::number);
    m_waiting->setVisible(!found);
    m_trouble->setFindings(found && !*found ? Findings{found->error()} : Findings());
    QStringList labels;
    for (const Gpu &gpu : gpus)
        labels += gpu.label();
    if (std::exchange(m_shown, labels) == labels)
        return;
    clearLayout(m_gpus);
    for (int i = 0; i < gpus.size(); ++i) {
        auto *heading = new GpuHeading;
        heading->setGpu(gpus[i]);
        auto *card = new Card;
        card->column()->addWidget(heading);
        m_gpus->addWidget(card, i / 2, i % 2);
        m_gpus->setColumnStretch(i % 2, 1);
    }
}

} // namespace tandem
