#pragma once

#include "deck/deck.h"

namespace rasterlab {

/// Returns the reference of an asset that is already stored, so that it is not embedded again.
using ReferenceFinder = std::function<std::optional<QString>(const AssetPtr&)>;

/// Serialises a deck as TOML, omitting keys that have their default values.
class DeckWriter {
public:
    /// A newly embedded asset is never assigned one of `reservedReferences`.
    explicit DeckWriter(ReferenceFinder findReference = {}, QStringList reservedReferences = {})
        : m_findReference(std::move(findReference)),
          m_reservedReferences(std::move(reservedReferences))
    {
    }

    /// The top-level keys.
    QByteArray formatHeader(const Deck& deck);
    QByteArray formatStep(const Step& step);
    /// The header and the steps. The embedded files, which follow them, are not included.
    QByteArray formatDeck(const Deck& deck);
    static QByteArray formatFiles(const QString& reference, const FileSet& files);

    /// The assets of the steps formatted so far, keyed by reference.
    const QMap<QString, AssetPtr>& getAssets() const { return m_assets; }
    /// The files of the assets that `findReference` did not find.
    const QMap<QString, FileSet>& getFilesToEmbed() const { return m_filesToEmbed; }

private:
    void writeStep(const Step& step);
    void writeExpectedImage(const Lab::ExpectedImage& expectedImage,
                            const ParameterList& parameters, const ParameterValues& values);
    void writeQuestion(const Question& question);
    void writeLab(const Lab& lab, const ParameterList& parameters, const ParameterValues& values);
    void writeViewState(const QString& tablePath, const ParameterList& parameters,
                        const ViewState& baseState, const ViewState& viewState);
    void writeValues(const QString& tablePath, const ParameterList& parameters,
                     const ParameterValues& baseValues, ParameterValues values);
    void writeText(const QString& key, const LocalizedText& text);
    void writeKeyValue(const QString& key, const QString& value);
    void writeTableHeader(const QString& tablePath);

    QStringList formatChangedValues(const ParameterList& parameters,
                                    const ParameterValues& baseValues,
                                    const ParameterValues& values);
    QString formatParameterValue(const Parameter& parameter, const ParameterValue& value);
    QString assignReference(const AssetPtr& asset, const QStringList& builtInKeys);

    ReferenceFinder m_findReference;
    QStringList m_reservedReferences;
    QString m_text;
    QMap<QString, AssetPtr> m_assets;
    QMap<QString, FileSet> m_filesToEmbed;
};

} // namespace rasterlab
