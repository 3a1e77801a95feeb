// The `function` key of a format 1 deck holds a C++ name, which may have changed since.

#include "deck/deck_file.h"
#include "deck/deck_warnings.h"
#include "lesson/source_code.h"
#include "lessons/catalog.h"
#include "support/test_files.h"

#include <QSettings>
#include <QTest>

using namespace rasterlab;

namespace {

QByteArray formatStepToml(const QString& lessonId, const QString& functionName)
{
    return QString("[[step]]\nlesson = '%1'\nfunction = '%2'\n")
        .arg(lessonId, functionName)
        .toUtf8();
}

} // namespace

class FunctionMigrationTest : public QObject {
    Q_OBJECT

    TempDirectory m_directory;

private Q_SLOTS:
    void resolvesRenamedFunction_data()
    {
        QTest::addColumn<QString>("lessonId");
        QTest::addColumn<QString>("storedName");
        QTest::addColumn<QString>("expectedName");
        QTest::newRow("lesson function") << "pixels" << "nextPen" << "stepBresenham";
        QTest::newRow("kernel") << "gradient" << "gradientColor" << "computeGradientColor";
        QTest::newRow("shared function")
            << "bump" << "perspectiveWeights" << "computePerspectiveWeights";
        QTest::newRow("shared function outside the lesson's files")
            << "scroll" << "squareAround" << "computeBilinearFootprint";
        QTest::newRow("unchanged name") << "bump" << "sampleBilinear" << "sampleBilinear";
        QTest::newRow("current name") << "pixels" << "stepBresenham" << "stepBresenham";
    }
    void resolvesRenamedFunction()
    {
        QFETCH(QString, lessonId);
        QFETCH(QString, storedName);
        QFETCH(QString, expectedName);
        for (const QByteArray headerToml : {"format = 1\n", ""}) {
            const Deck deck = readDeck(m_directory.writeFile(
                "week.rasterlab", headerToml + formatStepToml(lessonId, storedName)));
            QCOMPARE(deck.steps[0].viewState.functionName, expectedName);
            QCOMPARE(collectDeckWarnings(deck), QStringList());
        }
    }

    void preservesMigratedNamesAfterUpdate()
    {
        const QString path = m_directory.writeFile(
            "week.rasterlab", "format = 1\n" + formatStepToml("pixels", "nextPen") +
                                  "[step.question]\ntext = 'Which?'\nanswer = "
                                  "1\n[step.reveal]\nfunction = 'claimDepth'\n");
        Deck deck = readDeck(path);
        deck.steps[0].title = LocalizedText::fromString("Edited");
        updateDeck(deck, path);

        const Step step = readDeck(path).steps[0];
        QCOMPARE(step.viewState.functionName, "stepBresenham");
        QCOMPARE(step.question->revealState.functionName, "testAndWriteDepth");
    }

    void warnsAboutUnknownFunction()
    {
        const QString path =
            m_directory.writeFile("week.rasterlab", formatStepToml("bump", "nextPen"));
        QCOMPARE(collectDeckWarnings(readDeck(path)).filter("nextPen").size(), 1);
    }

    /// Fails when a function is renamed again without updating the table, or a former name is
    /// reused.
    void mapsEveryFormerNameToExistingFunction()
    {
        const QSettings renameTable(":/migrations/format1_functions.ini", QSettings::IniFormat);
        QVERIFY(renameTable.allKeys().size() > 300);
        for (const QString& key : renameTable.allKeys()) {
            const QString sectionName = key.section('/', 0, 0);
            const QString formerName = key.section('/', 1);
            const QString currentName = renameTable.value(key).toString();
            const Lesson& lesson = requireLesson(sectionName == "shared" ? "bump" : sectionName);
            QVERIFY2(findFunction(lesson, currentName),
                     qPrintable(key + " maps to the undefined function " + currentName));
            QVERIFY2(formerName == currentName || !findFunction(lesson, formerName),
                     qPrintable(key + ": the former name is reused by another function"));
        }
    }
};

QTEST_MAIN(FunctionMigrationTest)
#include "function_migration_test.moc"
