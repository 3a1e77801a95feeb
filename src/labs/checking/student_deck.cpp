#include "labs/checking/student_deck.h"

#include "deck/lab_work.h"
#include "labs/checking/diagnosis.h"
#include "labs/checking/lab_checker.h"
#include "lesson/qimage_wrapper.h"

#include <QBuffer>
#include <QCryptographicHash>

namespace rasterlab {
namespace {

/// The name is a content hash, so that identical images are embedded once.
AssetPtr createPngAsset(const Framebuffer& screen)
{
    QBuffer pngBuffer;
    if (!wrapAsQImage(screen).save(&pngBuffer, "png"))
        throw std::bad_alloc();
    const QByteArray digest =
        QCryptographicHash::hash(pngBuffer.data(), QCryptographicHash::Sha256);
    const QString name = "lab-" + digest.first(6).toHex() + ".png";
    return loadAsset(name, {{name, pngBuffer.data()}}, AssetKind::Image);
}

Lab createStudentLab(const Step& step)
{
    Lab lab = *step.lab;
    if (lab.referenceSolution.isEmpty())
        return lab;

    LabChecker checker(step);
    if (checker.checkScript(lab.starterCode).hasPassed) {
        throw Error(QCoreApplication::translate(
                        "StudentDeck",
                        "The starter code of the lab “%1” passes its checks, so it would reveal "
                        "the answer. Change the starter code, or remove the answer.")
                        .arg(step.id));
    }
    for (int inputIndex = 0; inputIndex < checker.getTestInputs().size(); ++inputIndex) {
        const Framebuffer& screen = checker.getExpectedImage(inputIndex)->screen;
        Lab::ExpectedImage expectedImage{checker.getTestInputs()[inputIndex],
                                         createPngAsset(screen)};
        for (const auto& [image, message] : checker.getMistakeImages(inputIndex)) {
            if (findImageMismatch(screen, image->screen, 0).pixelCount > 0)
                expectedImage.mistakes.append({createPngAsset(image->screen), message});
        }
        lab.expectedImages.append(expectedImage);
    }
    lab.entryPoint = findEntryPoint(step);
    lab.referenceSolution.clear();
    lab.testInputs.clear();
    // Each mistake contains a substring of the reference solution.
    lab.mistakes.clear();
    return lab;
}

} // namespace

bool hasTeacherContent(const Deck& deck)
{
    return std::ranges::any_of(deck.steps, [](const Step& step) {
        return !std::ranges::all_of(step.notes.translations, &QString::isEmpty) ||
               (step.lab && !step.lab->referenceSolution.isEmpty());
    });
}

Deck createStudentDeck(const Deck& deck, const QString& deckId,
                       const ProgressCallback& reportProgress)
{
    rejectLabWork(deck);
    Deck studentDeck = deck;
    studentDeck.id = deckId;
    const auto stepCount = static_cast<int>(studentDeck.steps.size());
    for (int stepIndex = 0; stepIndex < stepCount; ++stepIndex) {
        reportProgress(stepIndex, stepCount);
        Step& step = studentDeck.steps[stepIndex];
        step.notes = {};
        if (step.lab)
            step.lab = createStudentLab(step);
    }
    reportProgress(stepCount, stepCount);
    return studentDeck;
}

} // namespace rasterlab
