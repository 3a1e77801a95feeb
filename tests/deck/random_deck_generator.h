#pragma once

#include "deck/deck.h"
#include "lessons/catalog.h"
#include "support/extreme_values.h"

namespace rasterlab {

/// Generates decks that use every key, with characters that need escaping and numbers of extreme
/// magnitude.
class RandomDeckGenerator {
public:
    explicit RandomDeckGenerator(unsigned seed) : m_rng(seed) {}

    Deck generateDeck()
    {
        Deck deck{.title = LocalizedText::fromString(generateString()),
                  .introduction = generateLocalizedText(),
                  .studentName = generateString(),
                  .id = generateString()};
        for (int i = generateIndex(5); i >= 0; --i)
            deck.steps.append(generateStep(QString::number(i) + generateString()));
        deck.startStepIndex = generateIndex(static_cast<int>(deck.steps.size()));
        return deck;
    }

    int generateIndex(int upperBound) { return static_cast<int>(m_rng() % upperBound); }

    QString generateString()
    {
        static const QStringList fragments{"a",      " ",      "\"",       "\"\"\"", "'''",  "\\",
                                           "\n",     "\r\n",   "\t",       "#",      "=",    "%1",
                                           "é",      "格",     "😀",       "\x01",   "\x7F", ".",
                                           "\u00A0", "\uFEFF", "[[step]]", "\u2028"};
        QString randomString;
        for (int i = generateIndex(8); i > 0; --i)
            randomString += fragments[generateIndex(static_cast<int>(fragments.size()))];
        return randomString;
    }

    LocalizedText generateLocalizedText()
    {
        LocalizedText text;
        for (const char* languageCode : {"", "en", "zh_CN"}) {
            if (generateIndex(3) == 0)
                text.translations.insert(languageCode, generateString());
        }
        return text;
    }

    /// A number of any magnitude, including denormals.
    double generateNumber()
    {
        return std::ldexp(m_rng() / 3.0, generateIndex(2) ? -20 : generateIndex(2000) - 1100);
    }

    Point generatePixel(Size imageSize)
    {
        return {generateIndex(imageSize.width), generateIndex(imageSize.height)};
    }

    ViewState generateViewState(const Lesson& lesson)
    {
        LessonFixture fixture(lesson.getId());
        randomizeExtremeValues(fixture, m_rng);
        const Size imageSize = lesson.getParameters().getImageSize(fixture.values);
        ViewState viewState{.values = fixture.values,
                            .zoom = generateIndex(2) * generateIndex(129),
                            .functionName = generateString(),
                            .numberBase = static_cast<NumberBase>(generateIndex(3)),
                            .shouldAutoplay = generateIndex(2) == 1};
        for (int i = generateIndex(3); i > 0; --i) {
            viewState.panels.append(static_cast<Panel>(generateIndex(5)));
            viewState.figureIds.append(generateString());
        }
        if (generateIndex(2))
            viewState.selectedPixel = generatePixel(imageSize);
        if (generateIndex(2))
            viewState.viewCenter = generatePixel(imageSize);
        if (generateIndex(2))
            viewState.writeLimit = m_rng();
        return viewState;
    }

    Lab generateLab(const Lesson& lesson)
    {
        Lab lab{generateString(), generateString(), generateString()};
        for (int i = generateIndex(3); i > 0; --i) {
            lab.hints.append(generateLocalizedText());
            lab.flooredKeys.append("height");
            lab.channelTolerance = generateIndex(256);
            lab.testInputs.append(generateViewState(lesson).values);
            lab.mistakes.append({generateString() + 'a', generateString(),
                                 LocalizedText::fromString(generateString())});
            lab.referenceSolution += lab.mistakes.back().searchText;
            lab.studentCode = generateString();
            lab.labDeckId = generateString();
            lab.labTaskDigest = generateString();
            lab.entryPoint = static_cast<Lab::EntryPoint>(generateIndex(2));
        }
        return lab;
    }

    Step generateStep(const QString& stepId)
    {
        const Lesson& lesson =
            *getLessons().at(generateIndex(static_cast<int>(getLessons().size())));
        Step step{stepId,
                  &lesson,
                  LocalizedText::fromString(generateString()),
                  generateLocalizedText(),
                  generateLocalizedText(),
                  {"width"},
                  generateViewState(lesson)};
        if (generateIndex(3) == 0)
            step.lab = generateLab(lesson);
        if (generateIndex(4) == 0)
            return step;
        step.question = {generateLocalizedText(), -generateNumber(), generateNumber(),
                         generateLocalizedText(),
                         generateIndex(2) ? generateViewState(lesson) : step.viewState};
        if (generateIndex(3) == 0)
            step.question->answer =
                generatePixel(lesson.getParameters().getImageSize(step.viewState.values));
        else if (generateIndex(2) == 0)
            step.question->answer = Question::MultipleChoice{
                {generateLocalizedText(), generateLocalizedText(), generateLocalizedText()},
                generateIndex(3)};
        return step;
    }

private:
    std::mt19937 m_rng;
};

} // namespace rasterlab
