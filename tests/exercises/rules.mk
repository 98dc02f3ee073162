# Proves the exercises, and tries their commands as a reader would.

.PHONY: test-exercises test-exercise-commands test-coach

PROVE := $(BUILD)/prove-exercises
PROOFS := $(BUILD)/exercise-proofs
EXERCISE_CHAPTERS := $(patsubst chapters/%/exercises/list.txt,%, \
  $(wildcard chapters/*/exercises/list.txt))

$(BUILD)/obj/tests/exercises/%.o: INCLUDES += -Ichapters

$(PROVE): $(call objects,tests/exercises/prove.c $(filter-out %/main.c, \
  $(wildcard $(addprefix trace/exercise/,source/*.c command/*.c)))) $(TRACE_LIBRARY) $(LIBRARY)
	$(call announce,LINK)
	$(Q)$(LINK) $^ $(LDLIBS) -o $@

test-exercises: $(addprefix prove-,$(or $(notdir $(CHAPTER)),$(EXERCISE_CHAPTERS))) ## Prove every exercise's starter, solution and wrong answers, or CH=3

prove-%: $(PROVE) $(BUILD)/exercises/.ready
	$(Q)$(call exercise_settings,$(PROOFS),$(PROOFS)) $(PROVE) $* "$$EX"

# test-coach is its older name.
test test-coach: test-exercise-commands

test-exercise-commands: $(BUILD)/exercises/.ready
	$(Q)$(call exercise_settings,$(BUILD)/exercise-commands-test,$(BUILD)/exercise-commands-test/scratch) \
	  sh tests/exercises/commands.sh $(EXERCISE_COMMAND)
