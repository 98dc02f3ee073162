#include "steps/narration.h"
