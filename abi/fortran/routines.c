/* Every routine, in one unit, since a name can be an alias only within its own. */
#include "sections.h"
#include "support.h"

#include "attributes.c"
#include "callbacks.c"
#include "irregular.c"
#include "strings.c"

#include "generated/routines.c"
