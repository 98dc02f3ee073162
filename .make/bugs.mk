# Planted bugs: chapters/NN-name/bugs/NAME.patch. book/README.md describes them.

.PHONY: break test-bugs

# Those in harmless/ drop a check that is not needed, and must not be caught.
BUG_PATCHES := $(wildcard chapters/*/bugs/*.patch chapters/*/harmless/*.patch)
BUG_NAMES := $(basename $(notdir $(BUG_PATCHES)))
BUG_TOOL := chapters/support/bug.sh
# The tests plant a few more, which belong to no chapter.
ALL_PATCHES := $(BUG_PATCHES) $(wildcard tests/explore/faults/*.patch)
patch_of = $(filter %/$(1).patch,$(ALL_PATCHES))
patched_by = $(shell sed -n 's|^+++ b/||p' $(call patch_of,$(1)))
# $(call patched_copies,BUG,FOLDER)
patched_copies = $(addprefix $(2)/,$(call patched_by,$(1)))
# Likewise. A patch moves lines, so the copies get a table of statements too.
find_patched_statements = $(FIND_STATEMENTS) lenient=1 $(call patched_copies,$(1),$(2)) \
  $(filter-out $(call patched_by,$(1)),$(LIBRARY_SOURCES)) > $(2)/statements.inc

# Only the patched files are compiled. The linker prefers them to the archive's.
$(BUILD)/bugs/%/stpe: $(STPE) $(BUG_TOOL)
	$(call announce,PLANT,$*)
	$(Q)sh $(BUG_TOOL) plant $(call patch_of,$*) $(@D)
	$(Q)$(call find_patched_statements,$*,$(@D))
	$(Q)$(COMPILE) -O0 -Wno-unused -Wl,-S $(LDFLAGS) $(call patched_copies,$*,$(@D)) \
	  -iquote $(@D) trace/record/statements.c \
	  $(call objects,$(COMMAND_SOURCES)) $(TRACE_LIBRARY) $(LIBRARY) $(LDLIBS) -o $@

$(BUILD)/zh/bugs/%/stpe: $(BUILD)/bugs/%/stpe
	$(Q)mkdir -p $(@D) && ln -f $< $@

# The catch leaves the other two beside its output.
define catch_rules
$(1)/%/output.txt: $(1)/%/stpe
	$(Q)STPE_LANG=$$(its_language) sh $(BUG_TOOL) catch $$(call patch_of,$$*) $$(@D) $(STPE) > $$@
$(1)/%/steps.json: $(1)/%/output.txt ; @touch $$@
$(1)/%/summary.txt: $(1)/%/output.txt ; @touch $$@
endef
$(foreach folder,$(BUILD)/bugs $(BUILD)/zh/bugs,$(eval $(call catch_rules,$(folder))))

$(foreach name,$(basename $(notdir $(ALL_PATCHES))),\
  $(eval $(BUILD)/bugs/$(name)/stpe: $(call patch_of,$(name)))\
  $(eval $(BUILD)/bugs/$(name)/output.txt $(BUILD)/zh/bugs/$(name)/output.txt: \
    $(wildcard $(dir $(call patch_of,$(name)))*.scn)))

CHOSEN_BUGS := $(sort $(wildcard $(or $(CHAPTER),chapters/*)/bugs/*.patch))
CHOSEN_BUG := $(filter $(or $(CHAPTER),chapters)/%,$(call patch_of,$(BUG)))

break: $(if $(CHOSEN_BUG),$(SPOKEN_BUILD)/bugs/$(BUG)/output.txt) ## Plant a bug and see it caught: CH=6 BUG=no-hand-over; without BUG, list them
	$(if $(CH),$(require_chapter))
	@sh $(BUG_TOOL) $(if $(CHOSEN_BUG),show $(CHOSEN_BUG) $(SPOKEN_BUILD)/bugs/$(BUG),\
	  list '$(subst ','\'',$(BUG))' $(CHOSEN_BUGS))

# To make a bug's output is to apply it, compile it and catch it as it says.
test-bugs: $(BUG_NAMES:%=$(BUILD)/bugs/%/output.txt) ## Check that every planted bug is caught as it says
	$(Q)grep -q 'above write, which should come first' $(BUILD)/bugs/no-tie-break/output.txt
	$(Q)grep -q 'whose alarm is too late for retry' $(BUILD)/bugs/offer-keeps-leader/output.txt
	$(Q)sh tests/command/statements.sh $(^:output.txt=steps.json)
	@echo 'planted bugs: $(words $^) patches behave as they say'
