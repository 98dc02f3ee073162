# Builds the workbench, whenever the playground is built. README.md says how it works.

ifeq ($(PLAYGROUND),yes)

WORKBENCH := book/workbench
WORKBENCH_PACKAGES := $(WORKBENCH)/node_modules/installed.json
CHECKER := $(WASM)/exercises
COMPILER := $(BUILD)/browser-compiler

lint-js: $(WORKBENCH_PACKAGES)

# ---- The checker: all that an answer is linked with

EMBEDDED += $(BUILD)/embedded/exercise_files.inc
$(BUILD)/embedded/exercise_files.inc: $(CHECKER)/sources.txt
$(WASM)/obj/trace/exercise/wasm/source.o: $(BUILD)/embedded/exercise_files.inc

$(CHECKER)/sources.txt: $(LIBRARY_SOURCES) $(LIBRARY_HEADERS) trace/wasm/include/pthread.h \
  $(wildcard trace/exercise/check/*.h) $(filter-out %/tests.c,$(wildcard chapters/*/exercises/*.*))
	@mkdir -p $(@D)
	$(Q)$(JOIN_SOURCES) $^ > $@

# The data that a splice defines is not there at this link. So the checker
# reaches each through a pointer, which workers/link.js sets.
ANSWER_DATA := $(shell sed -n 's/^extern .* \(answer_[a-z_]*\)[][]*;.*/\1/p' trace/exercise/check/answer.h)
CHECKER_OBJECTS := $(call wasm_objects,$(EXERCISE_TEXT_SOURCES) $(EXERCISE_CHECK_SOURCES) \
  $(wildcard trace/exercise/wasm/*.c))
$(CHECKER_OBJECTS): WASM_INCLUDES += -Ichapters $(foreach name,$(ANSWER_DATA),'-D$(name)=(*$(name)_at)')
$(CHECKER_OBJECTS): trace/exercise/check/answer.h
$(WASM)/obj/trace/exercise/wasm/%.o: WARNINGS += -Wno-missing-prototypes
$(BUILD)/tidy/trace/exercise/wasm/%.ok: LANGUAGE += $(WASM_TARGET) $(WASM_INCLUDES)

$(CHECKER)/answer_data.c: trace/exercise/check/answer.h
	@mkdir -p $(@D)
	$(Q)printf 'void *%s_at;\n' $(ANSWER_DATA) > $@

$(CHECKER)/linked.wasm: $(CHECKER_OBJECTS) $(filter-out $(WASM)/obj/trace/public/%,$(WASM_OBJECTS)) \
  $(CHECKER)/answer_data.c $(WORKBENCH)/libc.txt
	$(call announce,LINK)
	$(Q)$(WASM_CC) $(WASM_TARGET) -mexec-model=reactor $(filter %.o %.c,$^) -o $@ \
	  $(addprefix -u ,$(shell grep -v '^#' $(WORKBENCH)/libc.txt)) \
	  -Wl,--export-all,--export-table,--growable-table,--strip-debug,--stack-first,-z,stack-size=1048576

$(CHECKER)/module.wasm: $(CHECKER)/linked.wasm $(CHECKER)/sources.txt \
  $(WORKBENCH)/tools/finish_checker.js $(WORKBENCH)/workers/asyncify.js $(WORKBENCH_PACKAGES)
	$(Q)node $(WORKBENCH)/tools/finish_checker.js $< $@ $(wildcard chapters/*/exercises/list.txt)

# ---- The compiler. It is packed again only when its version changes.

$(COMPILER)/pieces.json: $(WORKBENCH)/tools/pack_compiler.js $(WORKBENCH_PACKAGES)
	$(call announce,PACK,$(@D))
	$(Q)rm -rf $(@D) && mkdir -p $(@D) && node $< $(@D)

$(BUNDLES)/compiler-0.js: $(COMPILER)/pieces.json
	@mkdir -p $(@D)
	$(Q)rm -f $(@D)/compiler-*.js && cp $(COMPILER)/compiler-*.js $(@D)

# ---- The scripts

BROWSER_ANSWER_FLAGS = $(LANGUAGE) $(ANSWER_FLAGS) -Itrace/wasm/include $(LIBRARY_INCLUDES) -Itrace -Ichapters \
  $(addprefix -Xclang ,$(ANSWER_ACCESSES)) -mllvm -tsan-instrument-func-entry-exit=0 \
  -fPIC -mcpu=mvp -mmutable-globals
WORKBENCH_SCRIPTS := $(wildcard $(WORKBENCH)/page/*.js $(WORKBENCH)/workers/*.js)

# The page's own script, and the two workers'.
$(SITE)/workbench/page.js: $(WORKBENCH)/tools/bundle.js $(WORKBENCH_SCRIPTS) $(COMPILER)/pieces.json \
  $(WORKBENCH)/llvm-exceptions.txt $(WORKBENCH)/wasi-libc-licence.txt .make/exercises.mk $(WORKBENCH)/rules.mk
	$(call announce,JS)
	$(Q)node $< $(SITE) $(COMPILER)/pieces.json $(BROWSER_ANSWER_FLAGS)

$(SITE)/workbench/page.css: $(WORKBENCH)/page/page.css
	@mkdir -p $(@D)
	$(Q)cp $< $@

.PHONY: workbench-checker
workbench-checker: $(SITE)/workbench/page.js $(BUNDLES)/exercises.js $(BUNDLES)/compiler-0.js
book: workbench-checker $(SITE)/workbench/page.css

# An edition's page, whose every word is in the catalogue.
workbench_of = $(BOOK_WORK)/$(1)/workbench.md

$(call workbench_of,%): $(wildcard trace/messages/*/workbench.txt)
	@mkdir -p $(@D)
	$(Q){ sed -n 's/^workbench.title  *= /# /p' $(wildcard trace/messages/$*/workbench.txt) \
	  trace/messages/en/workbench.txt | head -n 1; printf '\n@workbench\n'; } > $@

else

book: no-workbench
.PHONY: no-workbench
no-workbench:
	$(Q)rm -f $(addprefix $(SITE)/workbench/,*.js *.css *.txt)

endif
