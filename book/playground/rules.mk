# Builds the playground, if the tools are here. PLAYGROUND=no leaves it out.

include trace/wasm/rules.mk

FETCH_PACKAGES := sh book/playground/fetch_packages.sh

ifeq ($(origin PLAYGROUND),undefined)
PLAYGROUND := $(shell sh book/playground/has_tools.sh $(WASM_CC) $(WASM_TARGET))
# If npm's registry is out of reach, the rest of the book can still be built.
ifeq ($(PLAYGROUND)$(if $(filter book book-zip epub pdf,$(MAKECMDGOALS)),-wanted),yes-wanted)
PLAYGROUND := $(shell $(FETCH_PACKAGES) book/playground book/workbench && echo yes || echo no)
endif
endif

ifeq ($(PLAYGROUND),yes)

PLAYGROUND_SCRIPTS := $(addprefix book/playground/,worker.js engine.js controls.js \
  address.js text_box.js menu.js drafts.js editor.js briefing.js moves.js run_view.js \
  playthrough.js game_endings.js game.js java_view.js stretch_picker.js \
  recording_view.js start.js quiz.js)
PLAYGROUND_STYLES := $(wildcard book/playground/*.css)
# An edition's page of the playground, whose every word is in the catalogue.
playground_of = $(BOOK_WORK)/$(1)/playground.md

BUNDLES := $(SITE)/playground
# The filter asks it which chapters have quizzes.
PLAYGROUND_TOOLS := $(STPE) $(TRANSLATE)
GRAPHVIZ_JS := book/playground/node_modules/@viz-js/viz/dist/viz-global.js

LEVELS := $(shell grep -o '^[a-z][^ ]*' book/playground/levels.txt)
level_files = $(wildcard $(addprefix chapters/*/bugs/$(1),.patch .scn))

book: $(patsubst %,$(BUNDLES)/%.js,graphviz correct $(LEVELS))

$(foreach level,$(LEVELS),$(eval $(WASM)/$(level)/sources.txt: $(call level_files,$(level))))

book/%/node_modules/installed.json: book/%/package-lock.json
	$(Q)$(FETCH_PACKAGES) book/$*

# engine.js reads these.
$(BUNDLES)/graphviz.js: book/playground/node_modules/installed.json
	@mkdir -p $(@D)
	$(Q){ echo 'bundles.graphviz = function () {'; cat $(GRAPHVIZ_JS); printf '\n};\n'; } > $@

$(BUNDLES)/%.js: $(WASM)/%/module.wasm $(WASM)/%/sources.txt $(TRANSLATE)
	@mkdir -p $(@D)
	$(Q){ printf 'bundles["$*"] = { wasm: `'; base64 < $<; printf '`, sources: `'; \
	  base64 < $(word 2,$^); printf '`, "sources-zh": `'; \
	  $(TRANSLATE) zh $(word 2,$^) | base64; echo '` };'; } > $@

$(call playground_of,%): $(wildcard trace/messages/*/playground.txt book/playground/*.txt) \
  $(foreach level,$(LEVELS),$(call level_files,$(level))) \
  $(shell grep -ho '[^ ]*\.scn' book/playground/*.txt)
	@mkdir -p $(@D)
	$(Q){ sed -n 's/^playground.title  *= /# /p' $(wildcard trace/messages/$*/playground.txt) \
	  trace/messages/en/playground.txt | head -n 1; printf '\n@playground\n'; } > $@

else

.PHONY: no-playground
book: no-playground
no-playground:
	$(Q)rm -rf $(SITE)/playground
	@echo 'This book has no workbench, playground or quizzes. To get them: make setup book'

endif
