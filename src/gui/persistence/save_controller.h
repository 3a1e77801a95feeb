#pragma once

#include "gui/persistence/document.h"

#include <QMessageBox>

namespace rasterlab {

/// Runs the prompts and dialogs for saving a Document. Each `onSuccess` callback is called only if
/// the operation neither failed nor was cancelled.
class SaveController : public QObject {
    Q_OBJECT

public:
    using Callback = std::function<void()>;

    explicit SaveController(QWidget& window);

    void saveDocument(Document& document, const Callback& onSuccess = {});
    void saveDocumentAs(Document& document, const Callback& onSuccess = {});
    /// `saveAsHook` runs before each Save As dialog for `document`, and cancels it by returning
    /// false.
    void setSaveAsHook(const Document& document, const std::function<bool()>& saveAsHook);
    /// Prompts to save each modified document. The caller discards them in `onSuccess`.
    void confirmDiscard(const QList<Document*>& documents, const Callback& onSuccess);

    /// Returns the index of the clicked button, or -1 for Cancel. The first button is the default,
    /// unless it has DestructiveRole.
    int showPrompt(const QString& questionText, const QString& detailText,
                   const QList<std::pair<QString, QMessageBox::ButtonRole>>& buttonSpecs);

Q_SIGNALS:
    void documentSaved(const QString& path);
    void saveFailed(const QString& errorMessage);

private:
    void writeDocument(Document& document, const QString& path, bool shouldOverwrite,
                       const Callback& onSuccess);
    void deferUntilSaveFinishes(Document& document, const Callback& callback);

    QWidget& m_window;
    QHash<const Document*, std::function<bool()>> m_saveAsHooks;
};

} // namespace rasterlab
