#pragma once

#include "gui/persistence/save_controller.h"

namespace rasterlab {

/// Implements File ▸ Export for students.
class StudentExport : public QObject {
    Q_OBJECT

public:
    StudentExport(QWidget& window, Document& document, SaveController& saveController)
        : m_window(window), m_document(document), m_saveController(saveController)
    {
    }

    /// Prompts for a path, and writes the open deck without its notes and reference solutions.
    void startExport();

Q_SIGNALS:
    void messagePosted(const QString& text);

private:
    QWidget& m_window;
    Document& m_document;
    SaveController& m_saveController;
};

} // namespace rasterlab
