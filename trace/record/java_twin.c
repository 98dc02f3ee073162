#include "record/probe.h"

#include <string.h>

// The build gathers these from the "Java:" comments in src/.
static const struct {
  const char *file, *function, *java;
} twins[] = {
#include "java_twins.inc"
};

const char *java_twin(const char *file, const char *function) {
  for (size_t i = 0; i < sizeof twins / sizeof *twins; i++)
    if (strcmp(twins[i].function, function) == 0 && strstr(file, twins[i].file))
      return twins[i].java;
  return NULL;
}
