# Builds the book. README.md, beside this file, is the authors' guide.

.PHONY: book book-tools

# The tests point these at pages of their own.
BOOK_TEXT := book
SITE := $(BUILD)/book

BOOK_WORK := $(SITE)-work
RUNS := $(BUILD)/runs
PACK_PICTURES := $(BUILD)/pack-pictures

ALL_EDITIONS := $(patsubst $(BOOK_TEXT)/%/index.md,%,$(wildcard $(BOOK_TEXT)/*/index.md))
EDITIONS := $(ALL_EDITIONS)
APPENDICES := review casebook claims versions glossary exercises scenarios command agent library java-to-c \
  performance architecture

include book/playground/rules.mk $(wildcard book/workbench/rules.mk)

# An edition's pages, in reading order.
chapters_of = $(BOOK_TEXT)/$(1)/index.md \
  $(sort $(wildcard $(BOOK_TEXT)/$(1)/[0-9][0-9]-*.md))
appendices_of = $(foreach name,$(APPENDICES),$(wildcard $(BOOK_TEXT)/$(1)/$(name).md))
pages_of = $(call chapters_of,$(1)) $(call appendices_of,$(1))
# Likewise, with the workbench's and the playground's, which nobody writes.
practice_of = $(call workbench_of,$(1)) $(call playground_of,$(1))
listed_in = $(call chapters_of,$(1)) $(call practice_of,$(1)) $(call appendices_of,$(1))
# Those that this build makes: all, or the one that PAGE names.
chosen_of = $(filter $(or $(PAGE),%).md,$(notdir $(call listed_in,$(1))))
html_of = $(patsubst %.md,$(SITE)/$(1)/%.html,$(call chosen_of,$(1)))
# Built pages whose text is gone. A .html with no notes is not the filter's.
removed_from = $(patsubst $(BOOK_WORK)/%.links,$(SITE)/%.html,$(filter-out \
  $(call notes_of,$(1),links),$(wildcard $(BOOK_WORK)/$(1)/*.links)))
# What the filter noted about each page that has been built: links or search.
notes_of = $(patsubst %.md,$(BOOK_WORK)/$(1)/%.$(2),$(notdir $(call listed_in,$(1))))

# The book uses every core, unless a make above this one is sharing them out.
ifneq ($(filter book book-zip epub pdf,$(MAKECMDGOALS)),)
ifeq ($(findstring jobserver,$(MAKEFLAGS) $(shell echo "$$MAKEFLAGS")),)
MAKEFLAGS += -j$(shell getconf _NPROCESSORS_ONLN)
endif
endif

# Firefox keeps readers' work under the last one's path, so it cannot move.
SITE_FILES := $(addprefix $(SITE)/,index.html book.css book.js workbench/storage.html)

book: $(SITE_FILES) ## Build the book in build/book/, or one page: PAGE=03-heap
	$(if $(call chosen_of,en),,$(error There is no page called $(PAGE)))
	@echo 'The book is at $(SITE)/$(if $(PAGE),$(firstword $(EDITIONS))/$(PAGE),index).html'

# Leaves the target's date alone if $@.new says the same.
replace_if_changed = if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

# Made in every build, since no date tells that the playground has come or gone.
$(SITE)/index.html: book/theme/choose-edition.html
$(SITE)/book.css: $(STEPPER_STYLES) $(sort $(wildcard book/theme/*.css)) $(PLAYGROUND_STYLES)
$(SITE)/book.js: $(STEPPER_SCRIPTS) $(sort $(wildcard book/theme/*.js)) $(PLAYGROUND_SCRIPTS)
$(SITE)/workbench/storage.html: book/theme/storage.html
$(SITE_FILES): book-tools
	@mkdir -p $(@D)
	$(Q)cat $(filter-out book-tools,$^) > $@.new
	@$(replace_if_changed)

$(PACK_PICTURES): $(call objects,book/tools/pack_pictures.c $(addprefix trace/, \
  view/pictures.c view/frame_batch.c view/graphviz.c view/string_table.c view/json.c \
  messages/messages.c messages/error_text.c support/text.c support/memory.c \
  support/index_map.c))
	$(call announce,LINK)
	$(Q)$(LINK) $^ $(LDLIBS) -o $@

# Being phony, this also makes what depends on it run in every build.
book-tools:
	@sh book/tools/check_tools.sh

# Picture 0 is the timeline, and picture N is frame N.
%/pictures.json: %/steps.json $(PACK_PICTURES) | book-tools
	$(call announce,DOT,$(@D))
	$(Q)$(PACK_PICTURES) $(@D)/timeline.dot $(@D)/frame-*.dot > $@

BOOK_TOOLS := $(wildcard chapters/*/exercises/*.md chapters/*/exercises/list.txt) \
  $(wildcard book/filters/*.lua) book/theme/page.html \
  $(PACK_PICTURES) trace/view/jdk_index.js $(PLAYGROUND_TOOLS)

stpe_in = LC_ALL=C $(STPE) $(2) --lang $(1)

source_of_page = $(filter %/$*.md,$^)

define edition_rules
$(RUNS)/$(1)/%/summary.txt: %.scn %.expected $(STPE)
	$$(call announce,RUN,$$<)
	@rm -rf $$(@D) && mkdir -p $$(@D)
	$(Q)$(call stpe_in,$(1),run $$<) > $$(@D)/narration.txt
	$(Q)$(call stpe_in,$(1),run --summary $$<) > $$@
	$(Q)diff -u $$*.expected $$@

$(RUNS)/$(1)/%/steps.json: %.scn $(RUNS)/$(1)/%/summary.txt
	$(Q)$(call stpe_in,$(1),draw $$< -o $$(@D)) > /dev/null

# Every page shows every title, so only a new title rebuilds them all.
$(BOOK_WORK)/$(1)/contents.txt: book-tools $(call practice_of,$(1))
	@mkdir -p $$(@D)
	$(Q)awk 'FNR == 1 { print FILENAME, $$$$0 }' $(call listed_in,$(1)) > $$@.new
	@$$(replace_if_changed)

$(call html_of,$(1)): $(SITE)/%.html: $(BOOK_TOOLS) $(BOOK_WORK)/$(1)/contents.txt \
  $(wildcard trace/messages/*/page.txt trace/messages/*/review.txt trace/messages/*/playground.txt \
    trace/messages/*/workbench.txt)
	$$(call announce,PAGE,$$(source_of_page))
	@mkdir -p $$(@D)/stills
	$(Q)BUILD=$(BUILD) SITE=$(SITE) PLAYGROUND=$(PLAYGROUND) CHECKOUT=$(CHECKOUT) \
	  BOOK_TEXT=$(BOOK_TEXT) TRANSLATED='$(TRANSLATED)' \
	  LUA_PATH='book/filters/?.lua' pandoc $$(source_of_page) \
	  --from book/filters/reader.lua --lua-filter book/filters/book.lua \
	  --template book/theme/page.html --wrap none --to html5 -o $$@

.PHONY: book-$(1)
book-$(1): $(call html_of,$(1))
	$(Q)rm -f $(call removed_from,$(1))
	$(Q)cat $(call notes_of,$(1),search) > $(SITE)/$(1)/search.js \
	  $(if $(PAGE),2> /dev/null || true)
	$(Q)cat $(call notes_of,$(1),links) $(if $(PAGE),2> /dev/null) | \
	  awk -f book/tools/check_links.awk $(if $(PAGE),|| true)
endef

book: $(EDITIONS:%=book-%)

# A page links to its twin in the other edition, and may borrow its anchors.
$(foreach edition,$(ALL_EDITIONS),$(eval $(call edition_rules,$(edition))) \
  $(foreach page,$(call listed_in,$(edition)), \
    $(eval $(SITE)/$(edition)/$(notdir $(page:.md=.html)): \
      $(sort $(page) $(wildcard $(BOOK_TEXT)/*/$(notdir $(page)))))))

$(foreach need,$(shell awk -f book/tools/needs.awk -v build=$(BUILD) \
  -v site=$(SITE) -v runs=$(RUNS) -v translated='$(TRANSLATED)' \
  $(foreach edition,$(ALL_EDITIONS),$(call pages_of,$(edition))) < /dev/null),$(eval $(need)))

include book/carry/rules.mk

.PHONY: lint-lua
lint: lint-lua

# Debian has no package of the type checker; conda-forge and Homebrew do.
lint-lua:
	$(Q)luacheck --quiet --config book/filters/.luacheckrc book/filters
	$(Q)if command -v lua-language-server > /dev/null; then \
	  lua-language-server --check book/filters --logpath $(BUILD)/luals; \
	else echo 'Lua types are not checked: lua-language-server is missing.'; fi
