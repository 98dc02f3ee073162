# Holds the workbench's verdicts to those that `make test-exercises` proves natively.

.PHONY: test-workbench

WORKBENCH_ANSWERS := $(BUILD)/workbench-answers

test-workbench: $(PROVE) workbench-checker ## Check the exercises' answers in WebAssembly: all, or CH=3, or PERCENT=10
	$(Q)rm -rf $(WORKBENCH_ANSWERS) && mkdir -p $(WORKBENCH_ANSWERS)
	$(Q)PROVE_LIST=$(WORKBENCH_ANSWERS) $< "$$CH" "$$EX" > /dev/null
	$(Q)BUILD=$(BUILD) node tests/workbench/parity.js $(WORKBENCH_ANSWERS) $(PERCENT) $(SEED)
