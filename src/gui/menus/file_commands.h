#pragma once

// Each command prompts for a path, and then reads or writes the file on a worker thread.

#include "gui/navigation/lesson_tabs.h"

namespace rasterlab {

void promptAndOpenFile(LessonTabs& tabs);
void promptAndSaveState(LessonPage& page);

} // namespace rasterlab
