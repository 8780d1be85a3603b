#include "app/gui/explain_view.h"

namespace tandem {

ExplainView::ExplainView(Wizard & /*wizard*/, QWidget *parent) : QWidget(parent) {}

} // namespace tandem
