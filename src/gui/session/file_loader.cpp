#include "gui/session/file_loader.h"

#include "gui/session/background_task.h"

namespace rasterlab {

void FileLoader::loadFile(const QString& path, int parameterIndex)
{
    startLoad(parameterIndex,
              [path, kind = m_state.getParameters().getParameter(parameterIndex).fileKind] {
                  return loadAsset(path, kind);
              });
}

void FileLoader::loadBuiltInAsset(int choiceIndex, int parameterIndex)
{
    startLoad(
        parameterIndex,
        m_state.getParameters().getParameter(parameterIndex).choices.at(choiceIndex).assetLoader);
}

void FileLoader::startLoad(int parameterIndex, const std::function<AssetPtr()>& loadFunction)
{
    const int loadId = m_latestLoadIds[parameterIndex] = ++m_loadCount;
    Q_EMIT busyChanged();
    const auto finishLoad = [this, parameterIndex, loadId] {
        const bool isLatest = m_latestLoadIds.value(parameterIndex) == loadId;
        if (isLatest)
            m_latestLoadIds.remove(parameterIndex);
        Q_EMIT busyChanged();
        return isLatest;
    };
    runInBackground(
        this, loadFunction,
        [this, parameterIndex, finishLoad](const AssetPtr& asset) {
            if (!finishLoad())
                return;
            m_state.setFile(parameterIndex, asset);
            Q_EMIT errorReported(asset ? asset->warnings.join('\n') : QString());
        },
        [this, finishLoad](const QString& errorMessage) {
            finishLoad();
            Q_EMIT errorReported(errorMessage);
        });
}

} // namespace rasterlab
