#include "deck/built_in_decks.h"

#include "deck/built_in_texts.h"
#include "deck/deck_file.h"

#include <QFile>

#include <map>
#include <mutex>

namespace rasterlab {

namespace {

const Deck& loadBuiltInDeck(const QString& path)
{
    static std::mutex mutex;
    static std::map<QString, Deck> deckCache;
    const std::scoped_lock lock(mutex);
    if (!deckCache.contains(path)) {
        Deck deck = readDeck(path);
        forEachText(deck, [](LocalizedText& text, const QString&) {
            text = translateBuiltInText(text.getString("en"));
        });
        deckCache.emplace(path, deck);
    }
    return deckCache.at(path);
}

} // namespace

const Deck& getBuiltInDeck(const Lesson& lesson)
{
    return loadBuiltInDeck(":/decks/" + lesson.getId() + ".rasterlab");
}

const Deck& getBuiltInLabs(const Lesson& lesson)
{
    static const Deck emptyDeck;
    const QString path = ":/decks/" + lesson.getId() + "-labs.rasterlab";
    return QFile::exists(path) ? loadBuiltInDeck(path) : emptyDeck;
}

Deck createBuiltInCourse(const Lesson& lesson)
{
    Deck course = getBuiltInDeck(lesson);
    course.steps += getBuiltInLabs(lesson).steps;
    return course;
}

} // namespace rasterlab
