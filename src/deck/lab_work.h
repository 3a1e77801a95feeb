#pragma once

// Lab work is a deck whose steps contain only a student's code and the key of its lab. The most
// recently edited step comes first.

#include "deck/deck.h"

namespace rasterlab {

/// Identifies a lab across all decks, since two decks may both have a "lab1".
struct LabKey {
    QString labId;
    /// Empty for a built-in lab, for a deck with neither an id nor a file, and in lab work saved in
    /// format 1.
    QString deckId;
    /// A digest of the lab's title, a hyphen, and a digest of its lesson, text, starter code and
    /// harness. It distinguishes labs whose other ids are equal. Empty for a built-in lab.
    QString taskDigest;

    bool operator==(const LabKey&) const = default;
};

/// The deck's `id`, or else its file name and title. Empty if it has neither an id nor a `path`.
QString getDeckId(const Deck& deck, const QString& path);
LabKey makeLabKey(const Step& labStep, const QString& deckId);

struct LabCode {
    LabKey key;
    QString code;
};

enum class KeyMatchMode {
    /// For the editor, which must never show code that was written for another deck's lab.
    SameDeck,
    /// For grading, where the teacher may have renamed the deck after distributing it.
    AnyDeck,
};

/// The index of the best match for `labKey` in `labCodes`, or -1.
qsizetype findLabCode(const QList<LabCode>& labCodes, const LabKey& labKey, KeyMatchMode matchMode);

/// Whether every step contains student code.
bool isLabWork(const Deck& deck);
/// Whether any step contains student code, or the deck has a student name.
bool containsLabWork(const Deck& deck);
/// Throws FileError if `deck` contains lab work: a student could have edited its reference
/// solutions.
void rejectLabWork(const Deck& deck);

// These functions take a deck for which isLabWork() is true, or one with no steps.

QList<LabCode> getLabCodes(const Deck& labWork);
/// Replaces only the code that has exactly this key.
void setLabCode(Deck& labWork, const Lesson& lesson, const LabCode& labCode);

struct MigratedLabWork {
    Deck labWork;
    /// The teacher's labs that format 1 copied into lab work, without notes or reference solutions.
    QList<Step> practiceLabs;
};

/// Separates the student's code from the other content of a deck that contains lab work.
MigratedLabWork migrateLabWork(const Deck& labWork);

} // namespace rasterlab
