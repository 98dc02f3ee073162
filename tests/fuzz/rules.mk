# Fuzzes the scenario parser, starting from the conformance cases. An input
# that fails is saved in $(FUZZ), and $(FUZZER) FILE runs it again.

.PHONY: fuzz

FUZZ_SECONDS ?= 15
FUZZ_SEED ?= 1
FUZZ := $(BUILD)/fuzz
FUZZER := $(FUZZ)/scenario-fuzzer

# The inner make links this, with BUILD set to $(FUZZ).
$(BUILD)/scenario-fuzzer: $(call objects,tests/fuzz/scenario_fuzz.c \
    $(wildcard trace/scenario/*.c trace/support/*.c trace/messages/*.c))
	$(call announce,LINK)
	$(Q)$(LINK) -fsanitize=fuzzer $^ -o $@

fuzz: ## Fuzz the scenario parser with clang: FUZZ_SECONDS=15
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
