# Formatters and linters. Other folders add theirs as prerequisites of `lint`.

.PHONY: format lint lint-format lint-c lint-shell

C_FILES := $(shell find src trace chapters book tests -name '*.[ch]' -not -path '*/work/*' \
  -not -path '*/node_modules/*')
SHELL_FILES := $(wildcard .ci/run) \
  $(shell find .make book chapters tests -name '*.sh' -not -path '*/node_modules/*')

format: ## Format the C, JavaScript and CSS
	$(Q)clang-format -i $(C_FILES)

lint: lint-format lint-c lint-shell ## Run every linter and type checker

lint-format:
	$(Q)clang-format --dry-run -Werror $(C_FILES)

lint-c: $(patsubst %.c,$(BUILD)/tidy/%.ok,$(filter %.c,$(C_FILES)))

$(BUILD)/tidy/%.ok: %.c .clang-tidy $(filter %.h,$(C_FILES)) | $(EMBEDDED)
	$(call announce,TIDY,$<)
	@mkdir -p $(@D)
	$(Q)clang-tidy --quiet $< -- $(LANGUAGE) $(INCLUDES) -Itests -Ichapters -Itrace/public \
	  > $@.log 2>&1 || { cat $@.log; exit 1; }
	@touch $@

lint-shell:
	$(Q)shellcheck $(SHELL_FILES)
