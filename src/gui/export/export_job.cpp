#include "gui/export/export_job.h"

#include "gui/session/background_task.h"
#include "gui/theme/labels.h"

#include <QTimer>

namespace rasterlab {

ExportJob::ExportJob(const QString& labelText, const Task& task, QWidget* parent)
    : QProgressDialog(parent)
{
    setWindowTitle(tr("Export"));
    // Modal, so that the window cannot be closed during the export.
    setWindowModality(Qt::WindowModal);
    setLabel(createPlainLabel(labelText));
    setMinimumWidth(24 * fontMetrics().height());
    setMinimumDuration(400);
    setAutoReset(false);
    setValue(0);
    connect(this, &QProgressDialog::canceled, this, [this] { m_sharedState->isCancelled = true; });

    auto* pollTimer = new QTimer(this);
    connect(pollTimer, &QTimer::timeout, this,
            [this] { setValue(m_sharedState->progressPercent); });
    connect(this, &QProgressDialog::canceled, pollTimer, &QTimer::stop);
    pollTimer->start(100);

    const auto reportProgress = [sharedState = m_sharedState](int completedCount, int totalCount) {
        if (sharedState->isCancelled)
            throw Error(QString());
        sharedState->progressPercent = static_cast<int>(100.0 * completedCount / totalCount);
    };
    runInBackground(
        this, [task, reportProgress] { task(reportProgress); },
        [this] {
            deleteLater();
            Q_EMIT exportSucceeded();
        },
        [this](const QString& errorMessage) {
            deleteLater();
            if (!m_sharedState->isCancelled)
                Q_EMIT exportFailed(errorMessage);
        });
}

ExportJob::~ExportJob()
{
    m_sharedState->isCancelled = true;
}

} // namespace rasterlab
