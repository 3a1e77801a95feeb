#pragma once

#include "gui/labs/lab_work_store.h"
#include "gui/session/session.h"
#include "labs/checking/lab_checker.h"

#include <QWidget>

namespace Ui {
class LabPanel;
}

namespace rasterlab {

/// The panel in which a student solves a lab: the editor, script output, hints and check results.
class LabPanel : public QWidget {
    Q_OBJECT

public:
    explicit LabPanel(QWidget* parent = nullptr);
    ~LabPanel() override;

    void attachSession(Session& session, const LabWorkStore& labWorkStore);
    /// Runs the lab of `step` in the session. Null, or a step with no lab, restores the lesson's
    /// own rendering.
    void setStep(const Step* step);
    /// Null unless a lab is open.
    const Step* getStep() const { return m_runningStep.get(); }
    void checkCode();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void syncWithStore();
    void loadCode();
    void runCode();
    void onFrameChanged();
    void showNextHint();
    void showCheckResult(const CheckResult& result);
    void cancelCheck();
    void updateFeedback();
    void updateFeedbackHeight();

    std::unique_ptr<Ui::LabPanel> m_ui;
    Session* m_session = nullptr;
    std::optional<LabWorkStore> m_labWorkStore;
    /// m_runningStep is the lab that the session runs; m_latestStep is the same lab with the deck's
    /// latest starter code.
    std::shared_ptr<const Step> m_runningStep;
    Step m_latestStep;
    QString m_code;
    /// m_checkResult and m_checkCancelFlag apply to m_code, and are reset when it changes.
    std::optional<CheckResult> m_checkResult;
    std::shared_ptr<std::atomic<bool>> m_checkCancelFlag;
    /// The index of the visible hint; -1 for none.
    int m_hintIndex = -1;
    bool m_isSolutionVisible = false;
};

} // namespace rasterlab
