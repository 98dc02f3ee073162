#include "steps/recording.h"
