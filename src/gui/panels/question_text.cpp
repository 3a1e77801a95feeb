#include "gui/panels/question_text.h"

#include "painting/markdown_literals.h"

#include <QCoreApplication>

namespace rasterlab {

QString formatLabelledChoice(qsizetype index, const QString& choice)
{
    const QString label =
        index < 26 ? QString(QChar('A' + static_cast<int>(index))) : QString::number(index + 1);
    return QString("**%1.** %2").arg(label, convertToLiteralMarkdown(choice));
}

QString formatLabelledAnswer(const Question& question)
{
    const auto* multipleChoice = std::get_if<Question::MultipleChoice>(&question.answer);
    const QString answerText = question.getAnswerText();
    return QCoreApplication::translate("QuestionText", "**Answer:** %1")
        .arg(multipleChoice ? formatLabelledChoice(multipleChoice->correctIndex, answerText)
                            : answerText);
}

} // namespace rasterlab
