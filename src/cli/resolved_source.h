#pragma once

#include "cli/arguments.h"
#include "deck/deck.h"

namespace rasterlab {

/// The lesson and parameter values that a command's SOURCE argument resolves to.
struct ResolvedSource {
    const Lesson& lesson;
    /// The step's values or the lesson's defaults, with the STATE options applied.
    ParameterValues values;
    /// The deck file or the lesson's built-in deck, unmodified.
    Deck deck;
    /// std::nullopt for a lesson id without --step.
    std::optional<int> stepIndex;
    /// With --script, owns the object that `lesson` refers to.
    std::shared_ptr<const Lesson> scriptedLesson;

    /// Warnings about missing or unsupported content in `values` and, if there is a step, `deck`.
    QStringList collectWarnings() const;
};

/// Reads the deck file `sourceName`, or returns that lesson's built-in steps and labs.
Deck resolveFullDeck(const QString& sourceName);

/// Resolves `sourceName` and --step, without applying the other STATE options.
ResolvedSource resolveBaseSource(const QString& sourceName, const Arguments& arguments);

/// Resolves `sourceName`, applies the STATE options and prints any warnings to standard error.
/// Throws FileError if -o is one of the input files.
ResolvedSource resolveSource(const QString& sourceName, const Arguments& arguments);

/// Like resolveSource(), but the --script file, if specified, renders instead of the lesson.
ResolvedSource resolveScriptedSource(const QString& sourceName, const Arguments& arguments);

} // namespace rasterlab
