#include "cli/output.h"

#include <iostream>

namespace rasterlab {

void printLine(const QString& text)
{
    std::cout << text.toStdString() << '\n';
}

void printError(const QString& message)
{
    std::cerr << "rasterlab: " << message.toStdString() << '\n';
}

} // namespace rasterlab
