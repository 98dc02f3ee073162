.PHONY: test-languages test-editions test-translations test-carry

test: test-languages

test-languages: $(STPE)
	$(Q)sh tests/editions/languages.sh $(STPE)
	$(Q)sh tests/editions/self_test.sh $(BUILD)/test-editions

test-editions: ## Check that the Chinese edition matches the English, or one page: PAGE=03-heap
	$(Q)sh tests/editions/check.sh . $(PAGE)

# Every file whose comments a reader may be shown.
SHOWN_SOURCES = $(sort $(LIBRARY_SOURCES) $(LIBRARY_HEADERS) \
  $(wildcard $(addprefix chapters/[0-9]*/,*.[ch] *.scn */*.scn */*.patch exercises/built.h)) \
  $(wildcard chapters/casebook/*.scn) \
  $(shell awk '$$1 == "build" { print $$2 }' chapters/*/exercises/list.txt) \
  $(shell awk '/^@(listing|patch|scenario) / && $$2 ~ /\/.*\.(c|h|scn|patch)$$/ && \
    $$2 !~ /^build/ { print $$2 }' book/en/*.md))

test-editions: $(if $(PAGE),,test-translations)

$(BUILD)/check-translations: $(call objects,tests/editions/check_translations.c) $(TOOLS_LIBRARY)
	$(call announce,LINK)
	$(Q)$(LINK) $^ $(LDLIBS) -o $@

test-translations: $(BUILD)/check-translations $(TRANSLATE) $(STPE) $(DEMOS) ## List the comments whose Chinese is missing or stale
	$(Q)$< $(SHOWN_SOURCES)
	$(Q)sh tests/editions/translations.sh $(BUILD) $(SHOWN_SOURCES)

test-carry: $(foreach file,en.epub zh.epub en.pdf zh.pdf book.zip,check-stpe-$(file)) ## Make and check the EPUBs, the PDFs and the zip

check-stpe-%: $(BUILD)/book-to-go/stpe-%
	$(Q)sh tests/editions/carried.sh $< $(BOOK_WORK)
