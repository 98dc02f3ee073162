# Proves the exercises, and tries their commands as a reader would.

.PHONY: test-exercises test-mutants test-exercise-commands test-coach

PROVE := $(BUILD)/prove-exercises
MUTATE := $(BUILD)/mutate-exercises
PROOFS := $(BUILD)/exercise-proofs
EXERCISE_CHAPTERS := $(patsubst chapters/%/exercises/list.txt,%, \
  $(wildcard chapters/*/exercises/list.txt))

$(BUILD)/obj/tests/exercises/%.o: INCLUDES += -Ichapters

$(PROVE): $(call objects,$(addprefix tests/exercises/,prove.c cases.c))
$(MUTATE): $(call objects,$(addprefix tests/exercises/,mutate.c mutants.c))
$(PROVE) $(MUTATE): $(call objects,$(filter-out %/main.c, \
  $(wildcard $(addprefix trace/exercise/,source/*.c command/*.c)))) $(TRACE_LIBRARY) $(LIBRARY)
	$(call announce,LINK)
	$(Q)$(LINK) $(filter %.o,$^) $(filter %.a,$^) $(LDLIBS) -o $@

test-exercises: $(addprefix prove-,$(or $(notdir $(CHAPTER)),$(EXERCISE_CHAPTERS))) ## Prove every exercise's starter, solution and wrong answers, or CH=3

prove-%: $(PROVE) $(BUILD)/exercises/.ready
	$(Q)$(call exercise_settings,$(PROOFS),$(PROOFS)) $(PROVE) $* "$$EX"

# CI tries a share, which the seed chooses.
PERCENT ?= 100
SEED ?= 1
MUTANTS := $(BUILD)/exercise-mutants

test-mutants: $(addprefix mutate-,$(or $(notdir $(CHAPTER)),$(EXERCISE_CHAPTERS))) ## See that every mutant of every solution fails, or CH=3, or PERCENT=10

mutate-%: $(MUTATE) $(BUILD)/exercises/.ready
	$(Q)$(call exercise_settings,$(MUTANTS),$(MUTANTS)) \
	  $(MUTATE) $* "$$EX" $(PERCENT) $(SEED)

# test-coach is its older name.
test test-coach: test-exercise-commands

test-exercise-commands: $(BUILD)/exercises/.ready
	$(Q)$(call exercise_settings,$(BUILD)/exercise-commands-test,$(BUILD)/exercise-commands-test/scratch) \
	  sh tests/exercises/commands.sh $(EXERCISE_COMMAND)
