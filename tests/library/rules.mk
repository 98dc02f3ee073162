# The library as its manual presents it.

.PHONY: test-library
test: test-library

EXAMPLES := $(BUILD)/examples

# The manual gives this command, less the warnings.
$(EXAMPLES)/first_program: book/examples/first_program.c $(LIBRARY)
	$(call announce,CC,$<)
	@mkdir -p $(@D)
	$(Q)$(LINK) $(WARNINGS) -Isrc $^ -o $@

$(EXAMPLES)/untraced_program: book/examples/first_program.c $(LIBRARY_SOURCES) \
    $(LIBRARY_HEADERS)
	$(call announce,CC,'$< with STPE_NO_TRACE')
	@mkdir -p $(@D)
	$(Q)$(COMPILE) -O0 -g0 -DSTPE_NO_TRACE $(filter %.c,$^) -o $@

$(EXAMPLES)/%.txt: $(EXAMPLES)/% book/examples/first_program.expected
	$(Q)$< > $@ && diff -u book/examples/first_program.expected $@

test-library: $(EXAMPLES)/first_program.txt $(EXAMPLES)/untraced_program.txt ## Run the manual's program, and check the names in the manual
	$(Q)sh tests/library/check_names.sh

# Either trace library must link alone: the one that is installed, or build/'s.
$(EXAMPLES)/traced_program: book/examples/traced_program.c $(BUILD)/install/libstpe-trace.a
$(EXAMPLES)/simulated_program: book/examples/simulated_program.c $(TRACE_LIBRARY)
$(EXAMPLES)/timeout_program: book/examples/timeout_program.c $(LIBRARY)
$(addprefix $(EXAMPLES)/,traced_program simulated_program timeout_program):
	$(call announce,CC,$<)
	@mkdir -p $(@D)
	$(Q)$(LINK) $(WARNINGS) -Isrc -Itrace/public $^ -o $@

$(EXAMPLES)/simulated_program.txt $(EXAMPLES)/timeout_program.txt: \
    $(EXAMPLES)/%.txt: $(EXAMPLES)/% book/examples/%.expected
	$(Q)$< > $@ && diff -u book/examples/$*.expected $@

# Real threads tell the story in a different order each time.
$(EXAMPLES)/traced_program.txt: $(EXAMPLES)/traced_program
	$(Q)STPE_LANG=en $< > $@ && grep -q 'client-1 .*retry' $@ && grep -q 'finishes report' $@

test-library: $(patsubst %,$(EXAMPLES)/%_program.txt,simulated traced timeout)
