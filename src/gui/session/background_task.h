#pragma once

#include "i18n/error.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <expected>

namespace rasterlab {

/// Runs `task` on `pool`. Then, on the GUI thread and only if `owner` still exists, calls
/// `onSuccess` with the result, if any, or `onError` with the error message.
template <class Task, class SuccessCallback, class ErrorCallback>
void runInBackground(QObject* owner, Task task, SuccessCallback onSuccess, ErrorCallback onError,
                     QThreadPool* pool = QThreadPool::globalInstance())
{
    using Result = std::expected<std::invoke_result_t<Task>, QString>;
    auto* watcher = new QFutureWatcher<Result>(owner);
    QObject::connect(watcher, &QFutureWatcherBase::finished, owner, [watcher, onSuccess, onError] {
        watcher->deleteLater();
        const Result result = watcher->result();
        if (!result)
            onError(result.error());
        else if constexpr (std::is_void_v<typename Result::value_type>)
            onSuccess();
        else
            onSuccess(*result);
    });
    watcher->setFuture(QtConcurrent::run(pool, [task]() -> Result {
        try {
            // transform() wraps the return value of `task`, also when that is void.
            return std::expected<void, QString>().transform(task);
        } catch (const Error& error) {
            return std::unexpected(error.getMessage());
        } catch (const std::bad_alloc&) {
            return std::unexpected(QCoreApplication::translate(
                "Background", "There is not enough memory to complete the operation."));
        }
    }));
}

} // namespace rasterlab
