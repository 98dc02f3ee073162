# The exercises. trace/exercise/README.md says how they work.

EXERCISE_GOALS := exercise hint solution reset watch progress
.PHONY: $(EXERCISE_GOALS)

# These two are portable: the first makes C of an answer, the second judges it.
EXERCISE_TEXT_SOURCES := $(wildcard trace/exercise/source/*.c)
EXERCISE_CHECK_SOURCES := $(wildcard trace/exercise/check/*.c chapters/*/exercises/*.c)

EXERCISE_COMMAND := $(BUILD)/exercise-command
EXERCISE_COMMAND_PARTS := $(call objects,$(EXERCISE_TEXT_SOURCES) \
  $(filter-out %/main.c,$(wildcard trace/exercise/command/*.c)))
EXERCISE_RUNNER := $(BUILD)/libstpe-exercise.a
EXERCISES_READY := $(BUILD)/exercises/.ready

$(EXERCISE_COMMAND): $(call objects,trace/exercise/command/main.c) \
  $(EXERCISE_COMMAND_PARTS) $(TRACE_LIBRARY) $(LIBRARY)
	$(call announce,LINK)
	$(Q)$(LINK) $^ $(LDLIBS) -o $@

# An answer comes first in the link, so it stands in for its module.
$(EXERCISE_RUNNER): $(call objects,$(EXERCISE_CHECK_SOURCES) \
  trace/exercise/command/files.c $(wildcard trace/exercise/runner/*.c))

# A pass is remembered only until something that judged it changes.
$(EXERCISES_READY): $(EXERCISE_COMMAND) $(EXERCISE_RUNNER) \
  $(wildcard $(addprefix chapters/*/exercises/*.,txt scn expected))
	@mkdir -p $(@D) && rm -f $(@D)/*/passed && touch $@

# A reader's answer is compiled as it stands, and traps on a signed overflow.
# ANSWER_ACCESSES makes it report each access to memory: see check/accesses.c.
ANSWER_ACCESSES := -fsanitize=thread
ANSWER_FLAGS := -O0 -Wall -Wextra \
  -Wno-unused-function -Wno-unused-parameter \
  $(addprefix -Werror=,implicit-function-declaration int-conversion \
  incompatible-pointer-types return-type) \
  -fsanitize=signed-integer-overflow -fsanitize-undefined-trap-on-error

# The tests keep their answers somewhere else.
WORK_ROOT ?= chapters
EXERCISE_SCRATCH ?= $(BUILD)/exercises

exercise_settings = EXERCISE_WORK='$(1)' EXERCISE_SCRATCH='$(2)' \
  EXERCISE_COMPILE='$(CC) $(LANGUAGE) $(ANSWER_FLAGS) $(ANSWER_ACCESSES) $(INCLUDES) -Ichapters -pipe' \
  EXERCISE_LINK='$(CC) $(SANITIZERS) -s -pthread' \
  EXERCISE_LIBRARIES='$(EXERCISE_RUNNER) $(TRACE_LIBRARY) $(LIBRARY) $(LDLIBS)'

exercise: ## Check your work: CH=3, or one exercise: EX=sift-up
hint: ## Give one more hint: EX=sift-up
solution: ## Show an exercise's solution, with the reasoning: EX=sift-up
reset: ## Start an exercise again, keeping a backup: EX=sift-up
watch: ## Check your work each time you save it: CH=3
progress: ## List the exercises, and which are done

$(EXERCISE_GOALS): $(EXERCISES_READY)
	@$(call exercise_settings,$(WORK_ROOT),$(EXERCISE_SCRATCH)) $(EXERCISE_COMMAND) $@ "$$CH" "$$EX"
