#pragma once

#include "gui/session/deck_navigator.h"
#include "gui/session/session.h"

#include <QFrame>

namespace Ui {
class QuestionBox;
}
class QButtonGroup;

namespace rasterlab {

/// Accepts the student's prediction, and then shows the answer and the reason.
class QuestionBox : public QFrame {
    Q_OBJECT

public:
    explicit QuestionBox(QWidget* parent = nullptr);
    ~QuestionBox() override;

    void attachSession(Session& session);
    void setQuestion(const Question& question);
    /// Checks the current response and shows the result.
    void showAnswer();

Q_SIGNALS:
    void revealRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addChoices(const QList<LocalizedText>& choices);
    void updatePixelLabel();
    std::optional<Question::Response> getResponse() const;
    QString getAnswerText() const;

    std::unique_ptr<Ui::QuestionBox> m_ui;
    Session* m_session = nullptr;
    Question m_question;
    QButtonGroup* m_choiceGroup;
};

} // namespace rasterlab
