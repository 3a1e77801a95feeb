#include "deck/built_in_texts.h"

#include <algorithm>

namespace rasterlab {

void forEachText(Deck& deck,
                 const std::function<void(LocalizedText&, const QString& location)>& visitor)
{
    const auto visitText = [&](LocalizedText& text, const QString& location) {
        const QString sourceText = text.getString("en");
        if (std::ranges::any_of(sourceText, [](QChar character) { return character.isLetter(); }))
            visitor(text, location);
    };
    visitText(deck.title, "title");
    visitText(deck.introduction, "introduction");
    for (Step& step : deck.steps) {
        visitText(step.title, step.id + ": title");
        visitText(step.text, step.id + ": text");
        if (step.question) {
            visitText(step.question->text, step.id + ": question");
            if (auto* multipleChoice =
                    std::get_if<Question::MultipleChoice>(&step.question->answer)) {
                for (LocalizedText& choice : multipleChoice->choices)
                    visitText(choice, step.id + ": choice");
            }
            visitText(step.question->reason, step.id + ": reason");
        }
        visitText(step.notes, step.id + ": notes");
        if (step.lab) {
            for (LocalizedText& hint : step.lab->hints)
                visitText(hint, step.id + ": hint");
            for (Lab::Mistake& mistake : step.lab->mistakes)
                visitText(mistake.message, step.id + ": mistake");
        }
    }
}

LocalizedText translateBuiltInText(const QString& sourceText)
{
    LocalizedText text{{{"en", sourceText}}};
    for (const Language& language : getLanguages()) {
        const QString translation = findTranslation(language, builtInTextContext, sourceText);
        if (!translation.isEmpty())
            text.translations.insert(language.code, translation);
    }
    return text;
}

} // namespace rasterlab
