#include "gui/persistence/window_snapshot.h"

#include "lessons/catalog.h"

#include <QJsonDocument>
#include <QJsonObject>

// The session file is a deck with one step for each tab. Fields that the deck format lacks are
// stored as JSON in the deck's text, so that a single file is replaced atomically.

namespace rasterlab {
namespace {

QJsonObject convertPositionToJson(const DeckNavigator::Position& position)
{
    return {{"index", position.stepIndex},
            {"started", position.hasStarted},
            {"inScript", position.isStepActive},
            {"revealed", position.isRevealed}};
}

DeckNavigator::Position parsePositionJson(const QJsonValue& json)
{
    return {json["index"].toInt(), json["started"].toBool(), json["inScript"].toBool(),
            json["revealed"].toBool()};
}

void reuseIdenticalAssets(const ParameterValues& sourceValues, ParameterValues& values)
{
    for (int i = 0; i < values.getValueCount(); ++i) {
        const auto* sourceAsset = std::get_if<AssetPtr>(&sourceValues.getValue(i));
        const auto* targetAsset = std::get_if<AssetPtr>(&values.getValue(i));
        if (targetAsset && *targetAsset && *sourceAsset && *targetAsset != *sourceAsset &&
            (*targetAsset)->files == (*sourceAsset)->files && !(*targetAsset)->files.isEmpty())
            values.setValue(i, *sourceAsset);
    }
}

} // namespace

void deduplicateAssets(WindowSnapshot& snapshot, const Deck& deck)
{
    for (WindowSnapshot::Tab& tab : snapshot.tabs) {
        for (const Step& step : deck.steps) {
            if (step.lesson == tab.lesson)
                reuseIdenticalAssets(step.viewState.values, tab.viewState.values);
        }
    }
}

Deck encodeSessionState(const SessionState& sessionState)
{
    const WindowSnapshot& snapshot = sessionState.snapshot;
    Deck deck;
    QJsonObject positions;
    for (const WindowSnapshot::Tab& tab : snapshot.tabs) {
        deck.steps.append(
            {.id = tab.lesson->getId(), .lesson = tab.lesson, .viewState = tab.viewState});
        positions.insert(tab.lesson->getId(), convertPositionToJson(tab.position));
    }
    QJsonObject paths;
    for (const auto& [id, path] : sessionState.pathsByDocumentId.asKeyValueRange())
        paths.insert(id, path);
    const QJsonObject metadata{{"current", snapshot.currentLesson->getId()},
                               {"places", positions},
                               {"deck", snapshot.deckDocumentId},
                               {"deckPlace", convertPositionToJson(snapshot.deckPosition)},
                               {"paths", paths}};
    deck.introduction =
        LocalizedText::fromString(QString::fromUtf8(QJsonDocument(metadata).toJson()));
    return deck;
}

SessionState decodeSessionState(const Deck& deck)
{
    const QJsonDocument metadata = QJsonDocument::fromJson(deck.introduction.getString().toUtf8());
    SessionState sessionState{{.currentLesson = findLesson(metadata["current"].toString()),
                               .deckDocumentId = metadata["deck"].toString(),
                               .deckPosition = parsePositionJson(metadata["deckPlace"])}};
    for (const Step& step : deck.steps) {
        sessionState.snapshot.tabs.append(
            {step.lesson, step.viewState, parsePositionJson(metadata["places"][step.id])});
    }
    const QJsonObject paths = metadata["paths"].toObject();
    for (const QString& id : paths.keys())
        sessionState.pathsByDocumentId.insert(id, paths[id].toString());
    return sessionState;
}

} // namespace rasterlab
