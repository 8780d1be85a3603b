#pragma once

#include "app/gui/widgets/findings_view.h"
#include "core/doctor/diagnosis.h"

namespace tandem {

/// The verdict, the table of versions, and each layer with its troubles. Checks that passed are one click away.
class DiagnosisView : public QWidget {
    Q_OBJECT
public:
    DiagnosisView();
    void present(const Diagnosis &diagnosis);

signals:
    void mendAsked(const Finding &finding);

private:
    [[nodiscard]] QWidget *makeVerdict(const Verdict &verdict);
    [[nodiscard]] QWidget *makeLayer(const Layer &layer);

    QVBoxLayout *m_column;
    QMap<QString, QString> m_offers; ///< The text of the button that mends a finding, by its id.
};

} // namespace tandem
