#pragma once

class QWidget;

/// The way from a failure, wherever it is shown, to the doctor.
namespace tandem {

/// Whether a failure that this widget shows is one to take there.
[[nodiscard]] bool canOpenDoctorFrom(const QWidget *widget);
void openDoctorFrom(QWidget *widget);

} // namespace tandem
