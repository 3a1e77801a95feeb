#include "labs/grading/grading.h"

#include "deck/deck_file.h"
#include "labs/checking/lab_checker.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QSet>

namespace rasterlab {
namespace {

class Grading {
    Q_DECLARE_TR_FUNCTIONS(Grading)
};

QStringList listSubmissionFiles(const QDir& directory)
{
    QStringList filePaths;
    // Skip symbolic links: one in a submission could point outside the directory.
    QDirIterator iterator(directory.absolutePath(), QDir::Files | QDir::NoSymLinks,
                          QDirIterator::Subdirectories);
    while (iterator.hasNext())
        filePaths.append(directory.relativeFilePath(iterator.next()));
    // Skip grades files from previous runs.
    filePaths.removeIf(
        [](const QString& filePath) { return filePath.endsWith(".csv", Qt::CaseInsensitive); });
    filePaths.sort();
    return filePaths;
}

/// "ana/gradient-pack.lua" and "ana_gradient-pack.lua" both parse as the student name "ana" and the
/// lab id "gradient-pack".
DeckSummary readScriptSubmission(const QDir& directory, const QString& filePath,
                                 const QList<Step>& labs)
{
    const QString stem = filePath.chopped(QString(".lua").size());
    QString labId;
    for (const Step& step : labs) {
        if (stem.endsWith(step.id, Qt::CaseInsensitive) && step.id.size() > labId.size())
            labId = step.id;
    }
    if (labId.isEmpty()) {
        throw FileError(Grading::tr("A script's file name must end with its lab's id, as in %1.")
                            .arg("ana-" + labs.front().id + ".lua"));
    }
    static const QRegularExpression trailingSeparatorPattern(R"([-_./ ]+$)");
    return {{.studentName = stem.chopped(labId.size()).remove(trailingSeparatorPattern)},
            {{{labId}, readScript(directory.absolutePath() + '/' + filePath)}}};
}

DeckSummary readSubmission(const QDir& directory, const QString& filePath, const QList<Step>& labs)
{
    if (filePath.endsWith(".lua", Qt::CaseInsensitive))
        return readScriptSubmission(directory, filePath, labs);
    if (!hasDeckExtension(filePath))
        throw FileError(
            Grading::tr("“%1” is neither a deck (.rasterlab) nor a script (.lua).").arg(filePath));
    return readDeckSummary(directory.absolutePath() + '/' + filePath);
}

class Grader {
public:
    Grader(const QString& directory, const Deck& deck, const ProgressCallback& reportProgress)
        : m_directory(directory), m_labs(getGradedLabs(deck)), m_deckId(deck.id),
          m_reportProgress(reportProgress)
    {
    }

    QList<Grade> gradeAllFiles();

private:
    QList<Grade> gradeFile(const QString& filePath);
    QList<Grade> gradeLab(const Grade& defaultGrade, const QList<LabCode>& attempts);
    QList<Grade> addMissingLabs(const QList<Grade>& grades) const;

    QDir m_directory;
    QList<Step> m_labs;
    QString m_deckId;
    const ProgressCallback& m_reportProgress;
    /// Both maps are keyed by lab id.
    QMap<QString, LabKey> m_labKeys;
    std::map<QString, LabChecker> m_checkers;
};

QList<Grade> Grader::gradeAllFiles()
{
    const QString displayPath = QDir::toNativeSeparators(m_directory.path());
    if (m_labs.isEmpty())
        throw FileError(Grading::tr("The deck “%1” has no lab with a model answer.").arg(m_deckId));
    if (!m_directory.exists())
        throw FileError(Grading::tr("The directory “%1” does not exist.").arg(displayPath));
    const QStringList filePaths = listSubmissionFiles(m_directory);
    if (filePaths.isEmpty())
        throw FileError(Grading::tr("There are no submissions in “%1”.").arg(displayPath));
    for (const Step& lab : std::as_const(m_labs)) {
        m_labKeys.insert(lab.id, makeLabKey(lab, m_deckId));
        m_checkers.emplace(lab.id, lab);
    }

    QList<Grade> grades;
    for (int i = 0; i < filePaths.size(); ++i) {
        m_reportProgress(i, static_cast<int>(filePaths.size()));
        grades += gradeFile(filePaths[i]);
    }
    return addMissingLabs(grades);
}

QList<Grade> Grader::gradeFile(const QString& filePath)
{
    DeckSummary submission;
    try {
        submission = readSubmission(m_directory, filePath, m_labs);
    } catch (const Error& error) {
        return {{.filePath = filePath,
                 .gradeResult = Grade::Result::Unreadable,
                 .message = error.getMessage()}};
    }
    QList<Grade> grades;
    QMap<QString, QList<LabCode>> attemptsByLab;
    for (const LabCode& attempt : std::as_const(submission.labCodes))
        attemptsByLab[attempt.key.labId].append(attempt);
    for (const auto& [labId, attempts] : attemptsByLab.asKeyValueRange()) {
        if (m_checkers.contains(labId) || !labId.endsWith("playground"))
            grades += gradeLab(
                {filePath, submission.deckHeader.studentName, labId, Grade::Result::Unknown},
                attempts);
    }
    if (grades.isEmpty()) {
        grades.append({filePath,
                       submission.deckHeader.studentName,
                       {},
                       Grade::Result::Missing,
                       Grading::tr("There is no lab work in this file.")});
    }
    return grades;
}

/// Returns one row per attempt, of which at most one is Passed or Failed. Deck ids and digests
/// change when a teacher edits a deck, so code that passes is accepted for any version of the lab.
QList<Grade> Grader::gradeLab(const Grade& defaultGrade, const QList<LabCode>& attempts)
{
    QList<Grade> grades(attempts.size(), defaultGrade);
    const auto checkerIt = m_checkers.find(defaultGrade.labId);
    for (qsizetype attemptIndex = 0; attemptIndex < attempts.size(); ++attemptIndex) {
        const QString& deckId = attempts[attemptIndex].key.deckId;
        if (checkerIt == m_checkers.end())
            grades[attemptIndex].message = Grading::tr("This is not one of the labs being graded.");
        else if (deckId.isEmpty() || deckId == m_deckId)
            grades[attemptIndex].message =
                Grading::tr("This is work on another version of the lab.");
        else
            grades[attemptIndex].message =
                Grading::tr("This is work on a lab of the deck “%1”.").arg(deckId);
    }
    if (checkerIt == m_checkers.end())
        return grades;

    qsizetype gradedIndex =
        findLabCode(attempts, m_labKeys.value(defaultGrade.labId), KeyMatchMode::AnyDeck);
    CheckResult result =
        gradedIndex < 0 ? CheckResult() : checkerIt->second.checkScript(attempts[gradedIndex].code);
    for (qsizetype attemptIndex = 0; attemptIndex < attempts.size() && !result.hasPassed;
         ++attemptIndex) {
        if (attemptIndex == gradedIndex)
            continue;
        if (const CheckResult candidateResult =
                checkerIt->second.checkScript(attempts[attemptIndex].code);
            candidateResult.hasPassed) {
            gradedIndex = attemptIndex;
            result = candidateResult;
        }
    }
    if (gradedIndex >= 0) {
        grades[gradedIndex].gradeResult =
            result.hasPassed ? Grade::Result::Passed : Grade::Result::Failed;
        grades[gradedIndex].message = result.getFullMessage();
    }
    return grades;
}

/// Treats a lab that any student submitted as assigned to all, and adds a Missing row for each
/// submission without it.
QList<Grade> Grader::addMissingLabs(const QList<Grade>& grades) const
{
    QSet<QString> assignedLabIds;
    QSet<std::pair<QString, QString>> submittedKeys;
    for (const Grade& grade : grades) {
        if (grade.gradeResult == Grade::Result::Unknown)
            continue;
        assignedLabIds.insert(grade.labId);
        submittedKeys.insert(
            {grade.studentName.isEmpty() ? grade.filePath : grade.studentName, grade.labId});
    }
    QList<Grade> allGrades;
    for (int i = 0; i < grades.size(); ++i) {
        const Grade& grade = allGrades.emplace_back(grades[i]);
        if (grade.labId.isEmpty() || grades.value(i + 1).filePath == grade.filePath)
            continue;
        for (const Step& lab : m_labs) {
            const std::pair submissionKey(grades[i].studentName.isEmpty() ? grades[i].filePath
                                                                          : grades[i].studentName,
                                          lab.id);
            if (assignedLabIds.contains(lab.id) && !submittedKeys.contains(submissionKey)) {
                submittedKeys.insert(submissionKey);
                allGrades.append({grades[i].filePath, grades[i].studentName, lab.id,
                                  Grade::Result::Missing, Grading::tr("Not submitted.")});
            }
        }
    }
    return allGrades;
}

} // namespace

QList<Grade> gradeDirectory(const QString& directory, const Deck& labDeck,
                            const ProgressCallback& reportProgress)
{
    rejectLabWork(labDeck);
    return Grader(directory, labDeck, reportProgress).gradeAllFiles();
}

QString formatGradeSummary(const QList<Grade>& grades)
{
    QSet<QString> filePaths;
    std::map<Grade::Result, int> countsByResult;
    for (const Grade& grade : grades) {
        filePaths.insert(grade.filePath);
        ++countsByResult[grade.gradeResult];
    }
    return Grading::tr("Files: %1, of which unreadable: %2. Labs passed: %3, failed: %4, missing: "
                       "%5, unknown: %6.")
        .arg(filePaths.size())
        .arg(countsByResult[Grade::Result::Unreadable])
        .arg(countsByResult[Grade::Result::Passed])
        .arg(countsByResult[Grade::Result::Failed])
        .arg(countsByResult[Grade::Result::Missing])
        .arg(countsByResult[Grade::Result::Unknown]);
}

} // namespace rasterlab
