#pragma once

namespace rasterlab {

/// Runs the subcommand in `argv`, or opens the window if there is none. Returns the exit status: 0
/// for success, 1 for a file error or failed check, 2 for a usage error.
int runCommandLine(int& argc, char** argv);

} // namespace rasterlab
