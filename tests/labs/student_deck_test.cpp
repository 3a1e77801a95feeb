// Tests the export of a deck for students.

#include "deck/built_in_decks.h"
#include "deck/deck_file.h"
#include "labs/checking/lab_checker.h"
#include "labs/checking/student_deck.h"
#include "lessons/catalog.h"
#include "support/test_files.h"

#include <QTest>

using namespace rasterlab;

namespace {

const QByteArray teacherDeckToml =
    "# COMMENT\n[[step]]\nid = 'stripes'\nlesson = 'gradient'\ntext = 'Draw stripes.'\n"
    "notes = { en = 'NOTE', pt_BR = 'NOTA' }\n"
    "controls = ['slope']\nsize = '300x4'\nvalues = { slope = 20 }\n"
    "[step.lab]\nstarter = 'function pixel() return 0 end'\n"
    "answer = 'function pixel(x, y, slope) return x // slope % 2 * 0xFFFFFF end'\n"
    "mistake = [{ change = 'x // slope', to = 'y // slope', message = 'Those are rows.' }]\n";

} // namespace

class StudentDeckTest : public QObject {
    Q_OBJECT

    TempDirectory m_directory;
    QString m_studentDeckPath = m_directory.getPath("students.rasterlab");

    Deck readDeckText(const QByteArray& deckText)
    {
        return readDeck(m_directory.writeFile("week3.rasterlab", deckText));
    }

    Deck exportAndReloadDeck(const Deck& deck)
    {
        writeDeck(createStudentDeck(deck, "week3"), m_studentDeckPath);
        return readDeck(m_studentDeckPath);
    }

private Q_SLOTS:
    void stripsNotesAndReferenceSolution()
    {
        const Deck deck = readDeckText(teacherDeckToml);
        QVERIFY(hasTeacherContent(deck));
        QVERIFY(!hasTeacherContent(exportAndReloadDeck(deck)));
        const QByteArray deckText = readFileContents(m_studentDeckPath).split('\n').join(' ');
        const QByteArray stepsText = deckText.first(deckText.indexOf("[files."));
        for (const char* teacherOnlyText : {"COMMENT", "NOTE", "NOTA", "//", "0xFFFFFF", "answer"})
            QVERIFY2(!stepsText.contains(teacherOnlyText),
                     QByteArray("the student deck contains ") + teacherOnlyText);
        QVERIFY(stepsText.contains("Draw stripes."));
    }

    void checksHiddenInputsAndDiagnosesMistakes()
    {
        LabChecker checker(exportAndReloadDeck(readDeckText(teacherDeckToml)).steps.front());
        // A helper function named draw must not change the lab's entry point.
        QVERIFY(checker
                    .checkScript(
                        "function draw() end function pixel(x, y, s) return x % (2 * s) < s and "
                        "0 or -1 end")
                    .hasPassed);
        QVERIFY(
            !checker.checkScript("function pixel(x) return x % 40 < 20 and 0 or -1 end").hasPassed);
        QCOMPARE(
            checker.checkScript("function pixel(x, y, s) return y // s % 2 * -1 end").diagnosis,
            "Those are rows.");
    }

    void matchesTeacherDeckResults_data()
    {
        QTest::addColumn<QString>("lessonId");
        for (const Lesson* lesson : getLessons())
            QTest::newRow(qPrintable(lesson->getId())) << lesson->getId();
    }

    void matchesTeacherDeckResults()
    {
        QFETCH(QString, lessonId);
        const Deck& labDeck = getBuiltInLabs(requireLesson(lessonId));
        const Deck studentDeck = exportAndReloadDeck(labDeck);
        for (const Step& step : getGradedLabs(labDeck)) {
            const Step& studentStep = *studentDeck.findStep(step.id);
            QCOMPARE(makeLabKey(studentStep, studentDeck.id), makeLabKey(step, "week3"));
            LabChecker teacherChecker(step);
            LabChecker studentChecker(studentStep);
            QVERIFY(studentChecker.checkScript(step.lab->referenceSolution).hasPassed);
            for (const Lab::Mistake& mistake : step.lab->mistakes) {
                const QString mistakeCode =
                    QString(step.lab->referenceSolution)
                        .replace(mistake.searchText, mistake.replacementText);
                QCOMPARE(studentChecker.checkScript(mistakeCode).getFullMessage(),
                         teacherChecker.checkScript(mistakeCode).getFullMessage());
            }
        }
    }

    void rejectsPassingStarterCode()
    {
        Deck deck = readDeckText(teacherDeckToml);
        deck.steps[0].lab->starterCode = deck.steps[0].lab->referenceSolution;
        QVERIFY_THROWS_EXCEPTION(Error, createStudentDeck(deck, "week3"));
    }

    void rejectsWrongSizeExpectedImage()
    {
        exportAndReloadDeck(readDeckText(teacherDeckToml));
        QVERIFY_THROWS_EXCEPTION(
            FileError, readDeckText(readFileContents(m_studentDeckPath).replace("300x4", "300x5")));
    }

    void readsFormat2Deck()
    {
        const Deck deck = readDeck(QFINDTESTDATA("../deck/fixtures/format2-students.rasterlab"));
        const DeckSummary submission =
            readDeckSummary(QFINDTESTDATA("../deck/fixtures/format2-work.rasterlab"));
        const qsizetype labCodeIndex = findLabCode(
            submission.labCodes, makeLabKey(deck.steps[0], deck.id), KeyMatchMode::SameDeck);
        QCOMPARE(labCodeIndex, 1);
        QCOMPARE(submission.labCodes[labCodeIndex].key, makeLabKey(deck.steps[0], deck.id));
        QVERIFY(LabChecker(deck.steps[0])
                    .checkScript(submission.labCodes[labCodeIndex].code)
                    .hasPassed);
    }
};

QTEST_GUILESS_MAIN(StudentDeckTest)
#include "student_deck_test.moc"
