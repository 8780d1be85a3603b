#include "app/gui/update/news_card.h"
#include "core/validation/findings.h"

#include "app/gui/update/update_dialogs.h"
#include "core/update/findings.h"
#include "core/update/status.h"
#include "core/update/update.h"

namespace tandem {

NewsCard::NewsCard(Wizard &wizard) : m_wizard(wizard) {
    setObjectName(QStringLiteral("news"));
    setOffers({{kinds::updateAvailable.findingId(), tr("Update…")}});
    setFindings({});
    connect(this, &FindingsView::offerTaken, this, [this] { openUpdateDialog(m_wizard, window()); });
    connect(&wizard, &Wizard::changed, this, &NewsCard::follow);
    connect(&m_worker, &Worker::stateChanged, this, &NewsCard::follow, Qt::QueuedConnection);
    follow();
}

// It waits for the checks: they come first, and their results are part of the news.
void NewsCard::follow() {
    const StepReport *report = m_wizard.report(Step::Validate);
    const bool hasResults = m_wizard.isAtHome() && m_wizard.host().isWindowsPc() && report && report->arrangement;
    if (!hasResults || m_wizard.isWorking() || m_wizard.worker().isChanging()) {
        m_isCurrent = false;
        if (!hasResults)
            setFindings({});
    } else if (m_worker.isIdle() && !std::exchange(m_isCurrent, true)) {
        read(false);
    }
}

void NewsCard::read(bool asks) {
    const StepReport *report = m_wizard.report(Step::Validate);
    if (!report)
        return;
    m_worker.run(
        Worker::Kind::Background, this, {},
        [&host = m_wizard.host(), settings = m_wizard.settings(), machine = report->machine, asks](const Task &task) {
            if (asks) {
                askOnceADay(host, machine, settings, task);
                deleteDiscarded(host, task);
            }
            Findings news = storedStatusOf(host, machine).news();
            // Speeds that held are on the page of updates.
            news.removeIf([](const Finding &finding) { return finding.is(kinds::memorySpeedCompared); });
            return news;
        },
        [this, asks](const Findings &news) {
            if (m_isCurrent)
                setFindings(news);
            if (m_isCurrent && !asks)
                read(true);
        });
}

} // namespace tandem
