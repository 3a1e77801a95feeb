#pragma once

#include "i18n/language.h"

#include <QMenu>

namespace rasterlab {

/// Selects the interface language and saves it in the settings.
class LanguageMenu : public QMenu {
    Q_OBJECT

public:
    explicit LanguageMenu(QWidget* parent);

    /// Returns the language in the settings, or the system language if none is set.
    static const Language& loadLanguageSetting();

Q_SIGNALS:
    void languageSelected(const QString& languageCode);
};

} // namespace rasterlab
