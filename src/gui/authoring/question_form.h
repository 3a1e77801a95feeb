#pragma once

#include "deck/deck.h"

#include <QWidget>

namespace Ui {
class QuestionForm;
}

namespace rasterlab {

/// The form that edits a step's question.
class QuestionForm : public QWidget {
    Q_OBJECT

public:
    explicit QuestionForm(QWidget* parent = nullptr);
    ~QuestionForm() override;

    void setStep(const Step& step);

Q_SIGNALS:
    /// Consecutive edits with one `mergeKey` form one undo command. An empty key never merges.
    void questionEdited(const std::optional<rasterlab::Question>& question,
                        const QString& mergeKey);
    void answerViewStateRequested();
    void selectedPixelRequested();

private:
    void editQuestion(const QString& mergeKey, const std::function<void(Question&)>& mutator);
    void selectQuestionKind(int kindIndex);
    void updateChoiceRows(const Question::MultipleChoice& multipleChoice);
    void addChoiceRow();
    void removeChoice(int index);

    std::unique_ptr<Ui::QuestionForm> m_ui;
    Step m_step;
    QList<QWidget*> m_choiceRows;
    bool m_isUpdating = false;
};

} // namespace rasterlab
