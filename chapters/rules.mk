# A chapter's demo.c, and any NAME_demo.c beside it, is a program. The chapter's
# other .c files are linked into each of its programs.

.PHONY: demos demo

DEMO_SOURCES := $(wildcard chapters/*/demo.c chapters/*/*_demo.c)
DEMOS := $(patsubst %.c,$(BUILD)/%,$(DEMO_SOURCES))
DEMO_SUPPORT := $(BUILD)/libdemo-support.a

companions = $(filter-out $(DEMO_SOURCES),$(wildcard $(dir $(1))*.c))

$(BUILD)/obj/chapters/%.o: INCLUDES += -Ichapters

# The modules of src/ that each chapter brings in. Up to chapter 10 a demo is
# linked with these and the earlier ones alone, so it cannot use what the reader
# has yet to meet. Chapter 1 shows the finished library from outside.
MODULES_02 := platform_posix posix_* hooks status nano_time interrupt
MODULES_03 := $(MODULES_02) heap reentrant_lock
MODULES_04 := $(MODULES_03) wait_list condition
MODULES_05 := $(MODULES_04) guard timer/*
MODULES_06 := $(MODULES_05) delayed_work_queue
MODULES_07 := $(MODULES_06) future_task
MODULES_08 := $(MODULES_07) scheduled_future_task future
MODULES_09 := $(MODULES_08) thread_container thread_pool worker pool_shutdown
MODULES_10 := $(MODULES_09) scheduled_executor executor_inherited invoke

chapter_number = $(firstword $(subst -, ,$(1:chapters/%=%)))
modules_met = $(or $(wildcard $(MODULES_$(call chapter_number,$(1)):%=src/%.c)),$(LIBRARY_SOURCES))

$(foreach source,$(DEMO_SOURCES),$(eval $(BUILD)/$(source:.c=): \
  $(call objects,$(source) $(call companions,$(source)) $(call modules_met,$(source)))))

$(DEMO_SUPPORT): $(call objects,$(wildcard chapters/support/*.c))

$(DEMOS): $(DEMO_SUPPORT) $(TOOLS_LIBRARY)
	$(call announce,LINK)
	@mkdir -p $(@D)
	$(Q)$(LINK) $(filter %.o,$^) $(DEMO_SUPPORT) $(TOOLS_LIBRARY) $(LDLIBS) -o $@

# A demo's figures, for the book: build/drawn/04-waiting/gap_demo.
draw_demo = rm -rf $(@D) && mkdir -p $(@D) && STPE_LANG=$(its_language) $< --draw $(@D) > /dev/null
$(BUILD)/drawn/%/steps.json: $(BUILD)/chapters/% ; $(Q)$(draw_demo)
$(BUILD)/zh/drawn/%/steps.json: $(BUILD)/chapters/% ; $(Q)$(draw_demo)

# Earlier editions tell readers to run this. It is a scenario now.
DRIFT_DEMO := $(BUILD)/chapters/08-periodic/drift_demo
$(DRIFT_DEMO): chapters/08-periodic/drift.scn $(STPE)
	@mkdir -p $(@D)
	$(Q)printf '#!/bin/sh\nexec "%s" run "%s" "$$@"\n' $(abspath $(STPE) $<) > $@ && chmod +x $@

all: demos
demos: $(DEMOS) $(DRIFT_DEMO)

# CH=6, CH=06 and CH=06-leader all name chapters/06-leader.
CHAPTER := $(if $(CH),$(firstword $(wildcard \
  $(addprefix chapters/,$(CH)-* 0$(CH)-* $(filter-out support,$(CH))))))
CHAPTER_NAMES := $(notdir $(wildcard chapters/[0-9]*))
require_chapter = $(if $(CHAPTER),,$(error $(shell sed -n 's/^demo.choose-chapter *= //p' \
  trace/messages/$(STPE_LANG)/demo.txt): $(CHAPTER_NAMES)))

demo: $(if $(CHAPTER),$(BUILD)/$(CHAPTER)/demo) ## Run a chapter's demo: CH=6, and ARGS=--real for real threads
	$(require_chapter)
	@$< $(ARGS)
