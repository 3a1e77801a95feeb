#include "lesson/suggestion.h"

#include <QCoreApplication>

#include <algorithm>
#include <numeric>
#include <vector>

namespace rasterlab {

namespace {

int computeEditDistance(const QString& source, const QString& target)
{
    std::vector<int> distanceRow(target.size() + 1);
    std::ranges::iota(distanceRow, 0);
    for (const QChar character : source) {
        int diagonalDistance = distanceRow[0]++;
        for (int i = 0; i < target.size(); ++i) {
            const int substitutionCost =
                diagonalDistance + (character == target[i] ? 0 : 1);
            diagonalDistance = distanceRow[i + 1];
            distanceRow[i + 1] = std::min(
                {substitutionCost, distanceRow[i] + 1, distanceRow[i + 1] + 1});
        }
    }
    return distanceRow.back();
}

} // namespace

QString formatSuggestion(const QString& input, const QStringList& candidates)
{
    const QString query = input.toLower().left(64);
    QString bestCandidate;
    // Reject a candidate if every character would have to change.
    auto minDistance = std::min(query.size(), query.size() / 2 + 2);
    for (const QString& candidate : candidates) {
        // A substring match, such as "azimuth", has a distance of at most 2.
        const bool isSubstring = query.size() > 2 && candidate.contains(query);
        const int editDistance = std::min(computeEditDistance(query, candidate),
                                          isSubstring ? 2 : 64);
        if (editDistance < minDistance) {
            minDistance = editDistance;
            bestCandidate = candidate;
        }
    }
    return bestCandidate.isEmpty() ? QString()
                                   : QCoreApplication::translate(
                                         "Suggestion", " Did you mean “%1”?")
                                         .arg(bestCandidate);
}

} // namespace rasterlab
