# Fuzzes the scenario parser and the reader of recordings, starting from the
# conformance cases. An input that fails is saved in $(FUZZ), and the fuzzer there
# runs it again if it is given the file.

.PHONY: fuzz fuzz-events

FUZZ_SECONDS ?= 15
FUZZ_SEED ?= 1
FUZZ := $(BUILD)/fuzz
FUZZER := $(FUZZ)/scenario-fuzzer

# The inner make links this, with BUILD set to $(FUZZ).
$(BUILD)/scenario-fuzzer: $(call objects,tests/fuzz/scenario_fuzz.c \
    $(wildcard trace/scenario/*.c trace/support/*.c trace/messages/*.c))
	$(call announce,LINK)
	$(Q)$(LINK) -fsanitize=fuzzer $^ -o $@

fuzz: fuzz-events ## Fuzz the readers of scenarios and recordings with clang: FUZZ_SECONDS=15
	$(Q)$(MAKE) --no-print-directory BUILD=$(FUZZ) CC=clang CFLAGS='-O1 -g' \
	  SANITIZE=fuzzer-no-link,address,undefined $(FUZZER)
	$(Q)rm -rf $(FUZZ)/corpus && mkdir $(FUZZ)/corpus && \
	  cp tests/conformance/*.scn tests/conformance/acting/*.scn \
	    tests/fuzz/*.scn $(FUZZ)/corpus
	$(Q)$(FUZZER) -seed=$(FUZZ_SEED) -max_total_time=$(FUZZ_SECONDS) \
	  -max_len=1024 -verbosity=0 -print_funcs=0 -print_final_stats=1 \
	  -artifact_prefix=$(FUZZ)/ $(FUZZ)/corpus 2> $(FUZZ)/log || \
	  { cat $(FUZZ)/log; exit 1; }
	@grep ^stat:: $(FUZZ)/log

$(BUILD)/events-fuzzer: $(call objects,tests/fuzz/events_fuzz.c trace/view/json.c \
    trace/view/steps_json.c $(wildcard $(patsubst %,trace/%/*.c,draw steps explain events messages support)))
	$(call announce,LINK)
	$(Q)$(LINK) -fsanitize=fuzzer $^ -o $@

fuzz-events: $(STPE)
	$(Q)$(MAKE) --no-print-directory BUILD=$(FUZZ) CC=clang CFLAGS='-O1 -g' \
	  SANITIZE=fuzzer-no-link,address,undefined $(FUZZ)/events-fuzzer
	$(Q)rm -rf $(FUZZ)/recordings && mkdir $(FUZZ)/recordings && \
	  for case in tests/conformance/*.scn tests/figures/wheel.scn \
	    tests/conformance/delay-scheduler/*.scn; do \
	    $(STPE) record $$case -o - 2> /dev/null | sed '/^[0-9]* place /d; s/ place=[0-9]*//' | \
	      head -40 > $(FUZZ)/recordings/$${case##*/}; done; \
	  cp tests/fuzz/*.events $(FUZZ)/recordings
	$(Q)$(FUZZ)/events-fuzzer -seed=$(FUZZ_SEED) -max_total_time=$(FUZZ_SECONDS) -timeout=20 \
	  -max_len=2048 -verbosity=0 -print_funcs=0 -print_final_stats=1 \
	  -artifact_prefix=$(FUZZ)/ $(FUZZ)/recordings 2> $(FUZZ)/events.log || \
	  { cat $(FUZZ)/events.log; exit 1; }
	@grep ^stat:: $(FUZZ)/events.log
