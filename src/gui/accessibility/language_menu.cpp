#include "gui/accessibility/language_menu.h"

#include <QActionGroup>
#include <QSettings>

namespace rasterlab {
namespace {

const Language* findConfiguredLanguage()
{
    return findLanguage(QSettings().value("language").toString());
}

} // namespace

//: Keep the word "Language" in it, for someone who cannot read the language in use.
LanguageMenu::LanguageMenu(QWidget* parent) : QMenu(tr("La&nguage"), parent)
{
    auto* actionGroup = new QActionGroup(this);
    const auto addLanguageAction = [&](const QString& text, const QString& languageCode,
                                       bool isChecked) {
        QAction* action = actionGroup->addAction(addAction(text));
        action->setObjectName("language_" + languageCode);
        action->setCheckable(true);
        action->setChecked(isChecked);
        connect(action, &QAction::triggered, this, [this, languageCode] {
            QSettings().setValue("language", languageCode);
            Q_EMIT languageSelected(languageCode.isEmpty() ? getSystemLanguage().code
                                                           : languageCode);
        });
    };
    const bool isSystemDefault =
        !findConfiguredLanguage() && &getCurrentLanguage() == &getSystemLanguage();
    addLanguageAction(tr("&System default"), {}, isSystemDefault);
    addSeparator();
    for (const Language& language : getLanguages())
        addLanguageAction(language.nativeName, language.code,
                          !isSystemDefault && &language == &getCurrentLanguage());
}

const Language& LanguageMenu::loadLanguageSetting()
{
    return findConfiguredLanguage() ? *findConfiguredLanguage() : getSystemLanguage();
}

} // namespace rasterlab
