// stpe java: prints a scenario as a Java program.
#include "command/command.h"

#include "java/java.h"

int java_command(const invocation *call) {
  text program = {0}, notes = {0};
  run_result result = {0};
  // Only a run can tell when the program should stop.
  int status = fits_in_java(call->script, &notes)
                   ? play(call, NULL, &result)
                   : COMPLAIN("command.plain", "text", text_string(&notes));
  if (status == STATUS_OK) {
    write_java(call->script, result.elapsed, &program, &notes);
    fputs(text_string(&program), stdout);
    fputs(text_string(&notes), stderr);
  }
  text_free(&program);
  text_free(&notes);
  return conclude(call, &result, status);
}
