#include "gui/labs/lab_work_store.h"

namespace rasterlab {

bool LabWorkStore::isEditingStarterCode() const
{
    // A student copy, which has expectedImages, keeps its starter code: an edit would expose one
    // student's code to the next user.
    const auto hasExpectedImages = [](const Step& step) {
        return step.lab && !step.lab->expectedImages.isEmpty();
    };
    return m_workspace->isEditingDeck() && m_workspace->getDeckDocument().isOpen() &&
           std::ranges::none_of(m_workspace->getDeckDocument().getDeck().steps, hasExpectedImages);
}

QString LabWorkStore::getCode(const Step& step) const
{
    if (isEditingStarterCode())
        return step.lab->starterCode;
    const QList<LabCode> entries = getLabCodes(getDocument().getDeck());
    const qsizetype index = findLabCode(entries, getKey(step), KeyMatchMode::SameDeck);
    return index < 0 ? step.lab->studentCode.value_or(step.lab->starterCode) : entries[index].code;
}

void LabWorkStore::setCode(const Step& step, const QString& code) const
{
    if (isEditingStarterCode()) {
        setStarterCode(step.id, code);
        return;
    }
    if (code == getCode(step))
        return;
    Deck deck = getDocument().getDeck();
    setLabCode(deck, *step.lesson, {getKey(step), code});
    if (getDocument().isOpen()) {
        getDocument().setDeck(deck);
    } else {
        deck.title = LocalizedText::fromString(tr("Lab work"));
        getDocument().open({.deck = deck, .isUnsaved = true});
    }
}

void LabWorkStore::setStarterCode(const QString& labId, const QString& code) const
{
    Deck deck = m_workspace->getDeckDocument().getDeck();
    const int index = deck.requireStepIndex(labId);
    deck.steps[index].lab->starterCode = code;
    m_workspace->getDeckDocument().applyChange(
        {deck, tr("Edit the starter code"), index, index, "starter"});
}

void LabWorkStore::setStudentName(const QString& name) const
{
    Deck deck = getDocument().getDeck();
    if (!deck.studentName.isEmpty() && deck.studentName != name)
        getDocument().clearBackingFile();
    deck.studentName = name;
    deck.title =
        LocalizedText::fromString(name.isEmpty() ? tr("Lab work") : tr("Lab work of %1").arg(name));
    getDocument().setDeck(deck);
}

} // namespace rasterlab
