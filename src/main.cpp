#include "cli/command_line.h"

int main(int argc, char** argv)
{
    return rasterlab::runCommandLine(argc, argv);
}
