# The book to carry: an EPUB and a PDF of each edition, and the site as a zip.

.PHONY: epub pdf book-zip

CARRIED := $(SITE)-to-go
carried = $(EDITIONS:%=$(CARRIED)/stpe-%.$(1))

epub: $(call carried,epub) ## Make each edition's EPUB in build/book-to-go/
pdf: $(call carried,pdf) ## Make each edition's PDF there; needs make setup-all

# The pages leave the notes that bind.lua reads.
bind = mkdir -p $(@D) $(BOOK_WORK)/$*/pictures && \
  PAGES=$(SITE)/$* LUA_PATH='book/filters/?.lua' pandoc --from book/filters/bind.lua \
  $(patsubst %.md,$(BOOK_WORK)/$*/%.paper,$(notdir $(call pages_of,$*))) \
  --toc --toc-depth 2 --wrap none

$(foreach edition,$(ALL_EDITIONS),$(eval \
  $(CARRIED)/stpe-$(edition).epub $(CARRIED)/stpe-$(edition).pdf: \
  $(patsubst %.md,$(SITE)/$(edition)/%.html,$(notdir $(call pages_of,$(edition))))))

$(CARRIED)/stpe-%.epub: book/carry/text.css
	$(call announce,EPUB)
	$(Q)$(bind) --resource-path $(BOOK_WORK)/$* --css $< --to epub3 -o $@

$(CARRIED)/stpe-%.pdf: $(addprefix book/carry/,paper.html text.css pages.css print.sh)
	$(call announce,PDF)
	$(Q)$(bind) --template $< --to html5 -o $(BOOK_WORK)/$*/paper.html
	$(Q)sh book/carry/print.sh $(BOOK_WORK)/$* $@

# The site is built afresh, for its reader has no checkout.
HANDOUT := $(BUILD)/handout

book-zip: $(CARRIED)/stpe-book.zip ## Pack the site and the agent there too; needs make setup-all

# After the book, so that the two never make one run at the same time.
$(CARRIED)/stpe-book.zip: book agent
	$(Q)$(MAKE) --no-print-directory book SITE=$(HANDOUT)/stpe-book CHECKOUT=no PAGE=
	$(Q)cp $(AGENT) trace/agent/ASM-LICENSE.txt $(HANDOUT)/stpe-book/
	$(Q)mkdir -p $(@D) && rm -f $@
	$(Q)cd $(HANDOUT) && zip -qr $(abspath $@) stpe-book
	@echo 'The zip is at $@'

.PHONY: lint-workflows
lint: lint-workflows

# Debian has no package of it; conda-forge and Homebrew do.
lint-workflows:
	$(Q)if command -v actionlint > /dev/null; then actionlint .github/workflows/*.yml; \
	else echo 'The workflow is not checked: actionlint is missing.'; fi
