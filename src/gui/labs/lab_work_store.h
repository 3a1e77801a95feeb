#pragma once

#include "gui/persistence/workspace.h"

namespace rasterlab {

/// Reads and writes the lab editor's code: in the workspace's lab work or, while the deck is being
/// edited, in the lab's starter code. Each `step` is a lab of the open deck, or a built-in lab if
/// no deck is open.
class LabWorkStore {
    Q_DECLARE_TR_FUNCTIONS(LabWorkStore)

public:
    /// A stateless handle: all instances for one workspace access the same data.
    explicit LabWorkStore(Workspace& workspace) : m_workspace(&workspace) {}

    Workspace& getWorkspace() const { return *m_workspace; }
    Document& getDocument() const { return m_workspace->getLabDocument(); }
    bool isEditingStarterCode() const;

    LabKey getKey(const Step& step) const
    {
        return makeLabKey(step, m_workspace->getDeckDocument().getDeckId());
    }
    /// Returns the student's code, or the starter code if there is none.
    QString getCode(const Step& step) const;
    void setCode(const Step& step, const QString& code) const;
    /// Replacing a different name clears the backing file, which belongs to the previous student.
    void setStudentName(const QString& name) const;

private:
    void setStarterCode(const QString& labId, const QString& code) const;

    Workspace* m_workspace;
};

} // namespace rasterlab
