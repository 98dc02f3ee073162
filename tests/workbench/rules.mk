# Holds the workbench's verdicts to those that `make test-exercises` proves natively.

.PHONY: test-workbench workbench-answers time-verdicts

WORKBENCH_ANSWERS := $(BUILD)/workbench-answers

workbench-answers: $(PROVE)
	$(Q)rm -rf $(WORKBENCH_ANSWERS) && mkdir -p $(WORKBENCH_ANSWERS)
	$(Q)PROVE_LIST=$(WORKBENCH_ANSWERS) $< "$$CH" "$$EX" > /dev/null

test-workbench: workbench-answers workbench-checker ## Check the exercises' answers in WebAssembly: all, or CH=3, or PERCENT=10
	$(Q)BUILD=$(BUILD) node tests/workbench/parity.js $(WORKBENCH_ANSWERS) $(PERCENT) $(SEED)

time-verdicts: workbench-answers $(EXERCISES_READY) tests/browser/node_modules/.package-lock.json ## Time the verdict on every solution, in a terminal and in the workbench
	$(Q)$(MAKE) --no-print-directory book PAGE=workbench > /dev/null
	$(Q)BUILD=$(BUILD) node tests/browser/verdict_times.js $(WORKBENCH_ANSWERS)

.PHONY: test-workbench-zip

# WEBKIT=yes needs Debian's webkit2gtk-driver, xvfb and xauth.
ZIP_TESTS := $(patsubst %,tests/browser/workbench%.zip.js,_chromium _firefox $(if $(WEBKIT),_webkit))

# One browser at a time, since each holds a compiler.
test-workbench-zip: $(BUILD)/book-to-go/stpe-book.zip $(EXERCISES_READY) \
  tests/browser/node_modules/.package-lock.json ## Do exercises in the unpacked zip, in Chromium and Firefox, and with WEBKIT=yes
	$(Q)rm -rf $(BUILD)/unpacked && unzip -q $< -d $(BUILD)/unpacked
	$(Q)for file in $(ZIP_TESTS); do \
	  BUILD=$(BUILD) node --test --test-reporter=spec $$file || exit; done
