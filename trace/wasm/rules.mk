# Compiles the library and its onlookers to WebAssembly, for the playground.

WASM := $(BUILD)/wasm
WASM_CC ?= clang
WASM_TARGET := --target=wasm32-wasi $(if $(WASI_SYSROOT),--sysroot=$(WASI_SYSROOT))
WASM_INCLUDES := -Itrace/wasm/include
WASM_COMPILE = $(WASM_CC) $(WASM_TARGET) $(LANGUAGE) $(WARNINGS) \
  $(WASM_INCLUDES) $(INCLUDES) -O1

# These need real threads, other processes or files.
NATIVE_ONLY := src/platform_posix.c src/posix_%.c trace/run/real_environment.c \
  trace/public/simulate.c trace/sim/fiber_ucontext.c \
  trace/support/watchdog.c trace/support/crash_signals.c \
  $(addprefix trace/view/,graphviz.c frame_batch.c view_page.c figure_files.c save_file.c)

wasm_objects = $(patsubst %,$(WASM)/obj/%.o,$(basename $(filter-out $(NATIVE_ONLY),$(1))))
WASM_OBJECTS := $(call wasm_objects,$(LIBRARY_SOURCES) $(TRACE_SOURCES) \
  $(wildcard trace/wasm/*.[cs]))

$(WASM)/obj/%.o: %.c | $(EMBEDDED)
	$(call announce,WASM,$<)
	@mkdir -p $(@D)
	$(Q)$(WASM_COMPILE) -MMD -MP -c $< -o $@

$(WASM)/obj/%.o: %.s
	@mkdir -p $(@D)
	$(Q)$(WASM_CC) $(WASM_TARGET) -c $< -o $@

# The lock's own file defines the functions that code_place.h wraps.
$(WASM)/obj/src/%.o: WASM_INCLUDES += $(if $(filter %/reentrant_lock.c,$<),,-include code_place.h)
$(call wasm_objects,$(LIBRARY_SOURCES)): trace/wasm/include/code_place.h
# An export is declared nowhere but in the page.
$(WASM)/obj/trace/wasm/%.o: WARNINGS += -Wno-missing-prototypes

# With -O, clang would run wasm-opt itself, and inline what asyncify looks for.
# And wasm-opt -O would take ten times as long.
define link_wasm
$(call announce,LINK)
$(Q)$(WASM_CC) $(WASM_TARGET) -mexec-model=reactor $(1) -o $@.plain \
  -Wl,--export-dynamic,--strip-debug,--stack-first,-z,stack-size=1048576
$(Q)wasm-opt --asyncify --pass-arg=asyncify-ignore-imports $@.plain -o $@
endef

$(WASM)/correct/module.wasm: $(WASM_OBJECTS) $(WASM)/correct/sources.txt
	$(call link_wasm,$(WASM_OBJECTS))

$(WASM)/correct/sources.txt: $(LIBRARY_SOURCES) $(LIBRARY_HEADERS)
	@mkdir -p $(@D)
	$(Q)$(JOIN_SOURCES) $^ > $@

# A planted bug is a module to itself, in which only the patched files differ.
# Its folder's sources.txt must be given the patch as a prerequisite.
$(WASM)/%/sources.txt: $(LIBRARY_SOURCES)
	$(Q)sh $(BUG_TOOL) plant $(call patch_of,$*) $(@D)
	$(Q)cd $(@D) && $(JOIN_SOURCES) $(call patched_by,$*) > sources.txt

$(WASM)/%/module.wasm: $(WASM)/%/sources.txt $(WASM_OBJECTS)
	$(Q)for file in $(call patched_by,$*); do \
	  $(WASM_COMPILE) -Wno-unused -include code_place.h -fmacro-prefix-map=$(@D)/= \
	    -c $(@D)/$$file -o $(@D)/$$file.o || exit; done
	$(Q)$(call find_patched_statements,$*,$(@D))
	$(Q)$(WASM_COMPILE) -iquote $(@D) -c trace/record/statements.c -o $(@D)/statements.o
	$(call link_wasm,$(addsuffix .o,$(call patched_copies,$*,$(@D)) $(@D)/statements) \
	  $(filter-out $(call wasm_objects,trace/record/statements.c $(call patched_by,$*)),$(WASM_OBJECTS)))

$(BUILD)/tidy/trace/wasm/%.ok: LANGUAGE += $(WASM_TARGET) $(WASM_INCLUDES)

-include $(shell find $(WASM) -name '*.d' 2>/dev/null)
