#pragma once

#include "assets/progress.h"

#include <QProgressDialog>

#include <atomic>
#include <memory>

namespace rasterlab {

/// Runs one export on a worker thread. After 400 ms it displays the progress and a Cancel button.
/// It deletes itself on completion; deleting it earlier cancels the export.
class ExportJob : public QProgressDialog {
    Q_OBJECT

public:
    using Task = std::function<void(const ProgressCallback&)>;

    ExportJob(const QString& labelText, const Task& task, QWidget* parent);
    ~ExportJob() override;

Q_SIGNALS:
    // A cancelled export emits neither signal.
    void exportSucceeded();
    void exportFailed(const QString& errorMessage);

private:
    struct SharedState {
        std::atomic<int> progressPercent = 0;
        std::atomic<bool> isCancelled = false;
    };

    std::shared_ptr<SharedState> m_sharedState = std::make_shared<SharedState>();
};

} // namespace rasterlab
