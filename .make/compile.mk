# Compiles src/ and trace/. Set BUILD to keep a variant apart from the rest:
#   make BUILD=build/asan SANITIZE=address,undefined

# Only the command line sets it: many environments have a BUILD of their own.
BUILD := build
CFLAGS ?= -O2 -g

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes \
  -Wmissing-prototypes -Wundef $(if $(WERROR),-Werror)
SANITIZERS := $(if $(SANITIZE),-fsanitize=$(SANITIZE) \
  -fno-sanitize-recover=all -fno-omit-frame-pointer)
LANGUAGE := -std=c11 -D_XOPEN_SOURCE=700
LIBRARY_INCLUDES := -Isrc -Isrc/timer -Isrc/wheel
INCLUDES = $(LIBRARY_INCLUDES) -Itrace -I$(BUILD)/embedded

# V=1 shows the commands in full.
Q := $(if $(V),,@)
announce = $(if $(V),@:,@printf '  %-6s %s\n' $(1) $(or $(2),$@))

# The same objects go into programs, archives and shared libraries.
POSITION_INDEPENDENT := -fPIC -fno-semantic-interposition

COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(SANITIZERS) $(INCLUDES) $(CPPFLAGS) \
  $(POSITION_INDEPENDENT) $(CFLAGS) -pthread
LINK = $(CC) $(SANITIZERS) $(CFLAGS) $(LDFLAGS) -pthread

# The language that programs and scripts speak, as trace/messages chooses it.
override export STPE_LANG := $(if $(filter zh%,\
  $(or $(STPE_LANG),$(LC_ALL),$(LC_MESSAGES),$(LANG))),zh,en)
# Folders of $(BUILD) whose files hold words. Each is in English whatever the
# locale, and has a Chinese twin in $(BUILD)/zh.
TRANSLATED := bugs drawn bench
SPOKEN_BUILD := $(BUILD)$(if $(filter zh,$(STPE_LANG)),/zh)
# For a recipe that writes in one of them.
its_language = $(if $(filter $(BUILD)/zh/%,$@),zh,en)

objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

LIBRARY_SOURCES := $(wildcard src/*.c src/*/*.c)
LIBRARY_HEADERS := $(wildcard src/*.h src/*/*.h)
COMMAND_SOURCES := $(wildcard trace/command/*.c)
TRACE_SOURCES := $(filter-out trace/command/% trace/wasm/%,$(wildcard trace/*/*.c))

LIBRARY := $(BUILD)/libstpe.a
# The tools alone, and the tools with the library.
TOOLS_LIBRARY := $(BUILD)/libstpe-tools.a
TRACE_LIBRARY := $(BUILD)/libstpe-trace.a
STPE := $(BUILD)/stpe

# Rewritten when the compiler or its flags change, so that all is compiled anew.
FLAGS_FILE := $(BUILD)/flags.txt
FLAGS := $(strip $(CC) $(SANITIZERS) $(CPPFLAGS) $(CFLAGS) $(LDFLAGS))
ifneq ($(FLAGS),$(file < $(FLAGS_FILE)))
.PHONY: $(FLAGS_FILE)
endif
$(FLAGS_FILE): export FLAGS := $(FLAGS)
$(FLAGS_FILE):
	@mkdir -p $(@D) && printf '%s\n' "$$FLAGS" > $@

$(BUILD)/obj/%.o: %.c $(FLAGS_FILE)
	$(call announce,CC,$<)
	@mkdir -p $(@D)
	$(Q)$(COMPILE) -MMD -MP -c $< -o $@

# The library includes nothing from another folder.
$(BUILD)/obj/src/%.o: INCLUDES = $(LIBRARY_INCLUDES)

$(LIBRARY): $(call objects,$(LIBRARY_SOURCES))
$(TOOLS_LIBRARY): $(call objects,$(TRACE_SOURCES))
$(TRACE_LIBRARY): $(call objects,$(TRACE_SOURCES) $(LIBRARY_SOURCES))
$(BUILD)/%.a:
	$(call announce,AR)
	$(Q)rm -f $@ && $(AR) rcs $@ $^

$(STPE): $(call objects,$(COMMAND_SOURCES)) $(TRACE_LIBRARY) $(LIBRARY)
	$(call announce,LINK)
	$(Q)$(LINK) $^ $(LDLIBS) -o $@

# A .inc holds the bytes of its prerequisites, ready for an array's braces.
$(BUILD)/embedded/%.inc:
	@mkdir -p $(@D)
	$(Q)cat $^ | od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g' > $@

EMBEDDED := $(BUILD)/embedded/messages_en.inc $(BUILD)/embedded/messages_zh.inc
$(BUILD)/embedded/messages_en.inc: $(wildcard trace/messages/en/*.txt)
$(BUILD)/embedded/messages_zh.inc: $(wildcard trace/messages/zh/*.txt)
$(BUILD)/obj/trace/messages/messages.o: $(EMBEDDED)

EMBEDDED += $(BUILD)/embedded/java_twins.inc
$(BUILD)/embedded/java_twins.inc: .make/java_twins.awk $(LIBRARY_SOURCES)
	@mkdir -p $(@D)
	$(Q)awk -f $^ > $@
$(BUILD)/obj/trace/record/java_twin.o: $(BUILD)/embedded/java_twins.inc

# Where the statement that acts stands, for each hook in the sources that follow.
FIND_STATEMENTS := awk -f .make/statements.awk trace/events/kinds.def
EMBEDDED += $(BUILD)/embedded/statements.inc
$(BUILD)/embedded/statements.inc: .make/statements.awk trace/events/kinds.def $(LIBRARY_SOURCES)
	@mkdir -p $(@D)
	$(Q)$(FIND_STATEMENTS) $(LIBRARY_SOURCES) > $@
$(BUILD)/obj/trace/record/statements.o: $(BUILD)/embedded/statements.inc

include trace/messages/rules.mk trace/java/rules.mk trace/view/rules.mk

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
