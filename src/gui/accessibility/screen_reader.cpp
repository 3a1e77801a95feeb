#include "gui/accessibility/screen_reader.h"

#include "gui/panels/figure_card.h"
#include "gui/panels/question_text.h"
#include "gui/theme/markdown_label.h"
#include "gui/view/image_view.h"
#include "painting/markdown_literals.h"

#include <QAccessibleWidget>

namespace rasterlab {
namespace {

QAccessibleInterface* createAccessibleInterface(const QString& /*className*/, QObject* object)
{
    if (auto* label = qobject_cast<MarkdownLabel*>(object))
        return new QAccessibleWidget(label, QAccessible::StaticText);
    if (auto* view = qobject_cast<ImageView*>(object))
        return new QAccessibleWidget(view, QAccessible::Graphic);
    if (auto* card = qobject_cast<FigureCard*>(object))
        return new QAccessibleWidget(card, QAccessible::Chart);
    return nullptr;
}

} // namespace

void installAccessibleRoles()
{
    QAccessible::installFactory(createAccessibleInterface);
}

QString formatAccessibleStepText(const DeckNavigator& navigator)
{
    const Step* step = navigator.getCurrentStep();
    if (!step)
        return {};
    QStringList paragraphs{convertToLiteralMarkdown(step->title.getString()),
                           step->text.getString()};
    if (navigator.isAnswerPending())
        paragraphs.append(step->question->text.getString());
    else if (step->question)
        paragraphs = {formatLabelledAnswer(*step->question), step->question->reason.getString()};
    MarkdownDocument document;
    document.setDeckText(paragraphs.join("\n\n"));
    return document.toPlainText();
}

} // namespace rasterlab
