#include "deck/deck_limits.h"

#include "deck/deck_error.h"
#include "deck/toml/toml_scanner.h"
#include "i18n/language.h"

#include <QRegularExpression>

namespace rasterlab {
namespace {

constexpr int maxStepCount = 2000;
// toml++ recurses once per part of a dotted key, and allocates about 100 bytes per value.
constexpr int maxKeyPartCount = 16;
constexpr int maxValueCount = 5'000'000;
// toml++ searches all previous tables linearly for each part of a key.
constexpr int maxKeyCount = 400'000;

} // namespace

void validateFormatVersion(const QByteArray& text)
{
    static const QRegularExpression versionPattern(
        R"(^\s*["']?format["']?\s*=\s*["'+]?(\d+(\.\d+)?))");
    TomlScanner scanner(text);
    while (const char delimiter = scanner.readNextDelimiter()) {
        if (scanner.isInTableHeader())
            return; // the top level ends at the first table
        if (!scanner.isStatementStart() || delimiter != '=')
            continue;
        const QString version = versionPattern.match(scanner.getLinePrefix()).captured(1);
        if (version.toDouble() > deckFormatVersion) {
            throw DeckError(scanner.getLineNumber(),
                            DeckError::tr("This deck has a newer format version (%1) than this "
                                          "release supports (%2): update Rasterlab.")
                                .arg(version, QString::number(deckFormatVersion)));
        }
    }
}

void validateDeckComplexity(const QByteArray& text)
{
    TomlScanner scanner(text);
    int keyPartCount = 1;
    int valueCount = 0;
    int stepCount = 0;
    int keyCount = 0;
    while (const char delimiter = scanner.readNextDelimiter()) {
        const bool isEndOfKey = delimiter == '=' || (delimiter == ']' && scanner.isInTableHeader());
        keyCount += isEndOfKey ? keyPartCount : 0;
        if (keyCount > maxKeyCount) {
            throw DeckError(scanner.getLineNumber(),
                            DeckError::tr("The deck exceeds the limit of %1 keys: split it.")
                                .arg(formatGroupedNumber(maxKeyCount)));
        }
        keyPartCount = delimiter == '.' ? keyPartCount + 1 : 1;
        if (keyPartCount > maxKeyPartCount) {
            throw DeckError(
                scanner.getLineNumber(),
                DeckError::tr("A dotted key exceeds the limit of %1 parts.").arg(maxKeyPartCount));
        }
        if (delimiter != '\n' && delimiter != ']' && delimiter != '}' &&
            ++valueCount > maxValueCount) {
            throw DeckError(scanner.getLineNumber(),
                            DeckError::tr("The deck exceeds the limit of %1 million values: "
                                          "split it, or shorten its edit lists.")
                                .arg(maxValueCount / 1'000'000));
        }
        if (delimiter == '[' && scanner.isFollowedBy("[step]]") && ++stepCount > maxStepCount)
            validateStepCount(stepCount, scanner.getLineNumber());
    }
}

void validateStepCount(qint64 stepCount, qint64 lineNumber)
{
    if (stepCount > maxStepCount) {
        throw DeckError(
            lineNumber,
            DeckError::tr("The deck has at least %1 steps, over the limit of %2 steps: split it.")
                .arg(formatGroupedNumber(static_cast<double>(stepCount)),
                     formatGroupedNumber(maxStepCount)));
    }
}

} // namespace rasterlab
