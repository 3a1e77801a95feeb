#pragma once

#include "gui/session/lesson_state.h"

#include <QHash>

namespace rasterlab {

/// Loads files into a lesson's parameters on a worker thread. A failed load changes no value.
class FileLoader : public QObject {
    Q_OBJECT

public:
    explicit FileLoader(LessonState& state) : m_state(state) {}

    void loadFile(const QString& path, int parameterIndex);
    void loadBuiltInAsset(int choiceIndex, int parameterIndex);
    bool isBusy() const { return !m_latestLoadIds.isEmpty(); }

Q_SIGNALS:
    void busyChanged();
    /// `message` is the load error or the asset's warnings; empty after a load with neither.
    void errorReported(const QString& message);

private:
    void startLoad(int parameterIndex, const std::function<AssetPtr()>& loadFunction);

    LessonState& m_state;
    /// The id of the latest pending load by parameter index, so that a slow load cannot overwrite a
    /// newer one.
    QHash<int, int> m_latestLoadIds;
    int m_loadCount = 0;
};

} // namespace rasterlab
