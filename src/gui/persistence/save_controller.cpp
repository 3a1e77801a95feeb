#include "gui/persistence/save_controller.h"

#include "gui/controls/file_dialogs.h"

#include <QPushButton>
#include <QRegularExpression>

namespace rasterlab {

SaveController::SaveController(QWidget& window) : m_window(window) {}

int SaveController::showPrompt(
    const QString& questionText, const QString& detailText,
    const QList<std::pair<QString, QMessageBox::ButtonRole>>& buttonSpecs)
{
    QMessageBox messageBox(QMessageBox::NoIcon, "Rasterlab", {}, QMessageBox::NoButton, &m_window);
    messageBox.setTextFormat(Qt::PlainText);
    messageBox.setText(questionText + "\n\n" + detailText);
    QList<QAbstractButton*> buttons;
    for (const auto& [text, role] : buttonSpecs)
        buttons.append(messageBox.addButton(text, role));
    QPushButton* cancelButton = messageBox.addButton(tr("Cancel"), QMessageBox::RejectRole);
    messageBox.setEscapeButton(cancelButton);
    const bool isFirstButtonDefault = buttonSpecs.front().second != QMessageBox::DestructiveRole;
    messageBox.setDefaultButton(isFirstButtonDefault ? static_cast<QPushButton*>(buttons.front())
                                                     : cancelButton);
    messageBox.exec();
    return static_cast<int>(buttons.indexOf(messageBox.clickedButton()));
}

void SaveController::deferUntilSaveFinishes(Document& document, const Callback& callback)
{
    connect(&document, &Document::stateChanged, this, callback, Qt::SingleShotConnection);
}

void SaveController::saveDocument(Document& document, const Callback& onSuccess)
{
    if (!document.isOpen())
        return;
    if (document.isSaving())
        deferUntilSaveFinishes(document,
                               [this, &document, onSuccess] { saveDocument(document, onSuccess); });
    else if (document.getBackingFile().path.isEmpty())
        saveDocumentAs(document, onSuccess);
    else
        writeDocument(document, document.getBackingFile().path, false, onSuccess);
}

void SaveController::saveDocumentAs(Document& document, const Callback& onSuccess)
{
    if (!document.isOpen())
        return;
    if (document.isSaving()) {
        deferUntilSaveFinishes(
            document, [this, &document, onSuccess] { saveDocumentAs(document, onSuccess); });
        return;
    }
    if (m_saveAsHooks.contains(&document) && !m_saveAsHooks[&document]())
        return;
    static const QRegularExpression invalidCharacterPattern(R"([\\/:*?"<>|])");
    const QString suggestedPath =
        document.getBackingFile().path.isEmpty()
            ? document.getDisplayName().remove(invalidCharacterPattern) + ".rasterlab"
            : document.getBackingFile().path;
    const QString path =
        promptForSavePath(m_window, tr("Save as"), getDeckFileFilter(), suggestedPath);
    // The dialog has already confirmed overwriting an existing file.
    if (!path.isEmpty())
        writeDocument(document, path, true, onSuccess);
}

void SaveController::setSaveAsHook(const Document& document,
                                   const std::function<bool()>& saveAsHook)
{
    m_saveAsHooks.insert(&document, saveAsHook);
}

void SaveController::writeDocument(Document& document, const QString& path, bool shouldOverwrite,
                                   const Callback& onSuccess)
{
    document.save(
        path, shouldOverwrite, this,
        [=, this, &document](Document::SaveResult result, const QString& errorMessage) {
            if (result == Document::SaveResult::Failed) {
                Q_EMIT saveFailed(errorMessage + '\n' +
                                  tr("The document is still open. Use File ▸ Save as."));
            } else if (result == Document::SaveResult::Saved) {
                Q_EMIT documentSaved(path);
                if (onSuccess)
                    onSuccess();
            } else {
                const int buttonIndex = showPrompt(
                    tr("“%1” has been changed by another program or another Rasterlab instance.")
                        .arg(document.getDisplayName()),
                    tr("Replacing it would lose those changes."),
                    {{tr("Save &as…"), QMessageBox::AcceptRole},
                     {tr("&Replace"), QMessageBox::DestructiveRole}});
                if (buttonIndex == 0)
                    saveDocumentAs(document, onSuccess);
                else if (buttonIndex == 1)
                    writeDocument(document, path, true, onSuccess);
            }
        });
}

void SaveController::confirmDiscard(const QList<Document*>& documents, const Callback& onSuccess)
{
    if (documents.isEmpty()) {
        onSuccess();
        return;
    }
    Document& document = *documents.front();
    // The document can be edited during a save, so it is checked again afterwards.
    const Callback retryConfirmation = [this, documents, onSuccess] {
        confirmDiscard(documents, onSuccess);
    };
    if (document.isSaving()) {
        deferUntilSaveFinishes(document, retryConfirmation);
        return;
    }
    if (document.isModified()) {
        const int buttonIndex =
            showPrompt(tr("Save the changes to “%1”?").arg(document.getDisplayName()),
                       tr("Unsaved changes will be lost."),
                       {{tr("&Save"), QMessageBox::AcceptRole},
                        {tr("&Discard"), QMessageBox::DestructiveRole}});
        if (buttonIndex == 0)
            saveDocument(document, retryConfirmation);
        if (buttonIndex != 1)
            return;
    }
    confirmDiscard(documents.mid(1), onSuccess);
}

} // namespace rasterlab
