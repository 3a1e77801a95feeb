#include "lessons/catalog.h"

#include "i18n/error.h"
#include "lesson/suggestion.h"

#include "lessons/bump/bump_lesson.h"
#include "lessons/gradient/gradient_lesson.h"
#include "lessons/pixels/pixels_lesson.h"
#include "lessons/scroll/scroll_lesson.h"

#include <QFileInfo>

#include <ranges>

namespace rasterlab {
namespace {

template <class LessonType>
const Lesson* getLessonInstance()
{
    static const LessonType lesson;
    return &lesson;
}

} // namespace

const QList<const Lesson*>& getLessons()
{
    static const QList<const Lesson*> lessons{
        getLessonInstance<PixelsLesson>(),
        getLessonInstance<GradientLesson>(),
        getLessonInstance<ScrollLesson>(),
        getLessonInstance<BumpLesson>(),
    };
    return lessons;
}

QStringList getLessonIds()
{
    return getLessons() | std::views::transform(&Lesson::getId) |
           std::ranges::to<QStringList>();
}

const Lesson* findLesson(const QString& id)
{
    for (const Lesson* lesson : getLessons()) {
        if (lesson->getId() == id)
            return lesson;
    }
    return nullptr;
}

const Lesson& requireLesson(const QString& id)
{
    if (const Lesson* lesson = findLesson(id))
        return *lesson;
    const QStringList ids = getLessonIds();
    throw UsageError(
        QCoreApplication::translate(
            "Catalog", "There is no lesson “%1”. The lessons are %2.")
            .arg(id, ids.join(", ")) +
        formatSuggestion(id, ids));
}

FileTarget requireFileTarget(const QString& path, const Lesson* preferredLesson)
{
    const std::optional<AssetKind> kind = detectAssetKind(path);
    for (const Lesson* lesson : QList{preferredLesson} + getLessons()) {
        if (kind && lesson && !lesson->getMainFileKey(*kind).isEmpty())
            return {lesson, lesson->getParameters().findIndex(
                                lesson->getMainFileKey(*kind))};
    }
    throw FileError(QCoreApplication::translate(
                        "Catalog",
                        "“%1” has an unsupported file type. Rasterlab opens "
                        "images (%2), models (%3) and decks (rasterlab).")
                        .arg(QFileInfo(path).fileName(),
                             getFileExtensions(AssetKind::Image).join(", "),
                             getFileExtensions(AssetKind::Model).join(", ")));
}

} // namespace rasterlab
