# The tests and linters that need Node.js. Readers never run them.

.PHONY: test-browser test-src-zip jdk-index format-js lint-js

NODE_MODULES := tests/browser/node_modules
JS_FOLDERS := trace/view book/theme book/playground tests/browser tests/workbench \
  $(addprefix book/workbench/,page tools workers)
SAMPLE_BOOK := $(BUILD)/sample-book

$(NODE_MODULES)/.package-lock.json: tests/browser/package-lock.json
	$(call announce,NPM,$(NODE_MODULES))
	$(Q)cd tests/browser && npm ci --no-audit --no-fund --loglevel=error

test-browser: book $(STPE) $(NODE_MODULES)/.package-lock.json ## Try the book and stpe view in headless Chromium and Firefox
	$(Q)$(MAKE) --no-print-directory book BOOK_TEXT=tests/browser/sample SITE=$(SAMPLE_BOOK) PLAYGROUND=no
	$(Q)BUILD=$(BUILD) node --test --test-reporter=spec tests/browser/*.test.js

INDEX_JDK = node tests/browser/index_jdk.js "$$JAVA_HOME/lib/src.zip" > $(BUILD)/jdk_index.js

jdk-index: ## Find each "// Java:" twin's lines in the src.zip under JAVA_HOME
	@mkdir -p $(BUILD)
	$(Q)$(INDEX_JDK) && cp $(BUILD)/jdk_index.js trace/view/

test-src-zip: book $(STPE) $(NODE_MODULES)/.package-lock.json ## Try the book with the src.zip of JDK 8, 17 and 25
	$(Q)$(INDEX_JDK) && diff trace/view/jdk_index.js $(BUILD)/jdk_index.js
	$(Q)BUILD=$(BUILD) node --test --test-reporter=spec tests/browser/*.jdk.js

PRETTIER = $(NODE_MODULES)/.bin/prettier --log-level warn \
  $(wildcard $(addsuffix /*.js,$(JS_FOLDERS)) $(addsuffix /*.css,$(JS_FOLDERS) book/carry))

format: format-js
lint: lint-js

format-js: $(NODE_MODULES)/.package-lock.json
	$(Q)$(PRETTIER) --write

lint-js: $(NODE_MODULES)/.package-lock.json
	$(Q)$(PRETTIER) --check
	$(Q)$(NODE_MODULES)/.bin/eslint --config tests/browser/eslint.config.js $(JS_FOLDERS)
	$(Q)$(NODE_MODULES)/.bin/tsc --project book/workbench/tsconfig.json
