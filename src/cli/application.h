#pragma once

#include <QCoreApplication>

#include <memory>

namespace rasterlab {

// Each function creates Qt's application singleton and installs the current language.

std::unique_ptr<QCoreApplication> createCoreApplication(int& argc, char** argv);
/// Provides fonts but never connects to a display, whatever the Qt environment variables specify.
std::unique_ptr<QCoreApplication> createOffscreenApplication(char** argv);
/// Prints an error and exits with status 1 if there is no display.
std::unique_ptr<QCoreApplication> createWidgetApplication(int& argc, char** argv);

} // namespace rasterlab
