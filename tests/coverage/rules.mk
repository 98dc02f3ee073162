# Line coverage of src/, by the Check suites and the conformance cases.

.PHONY: coverage

COVERAGE := $(BUILD)/coverage
COVERAGE_FLOOR := 95

coverage: ## Measure the line coverage of src/, which must be above 95%
	$(Q)mkdir -p $(COVERAGE) && find $(COVERAGE) -name '*.gcda' -delete
	$(Q)$(MAKE) --no-print-directory BUILD=$(COVERAGE) CC=gcc \
	  CFLAGS='-O0 --coverage -fprofile-update=atomic' test-unit test-conformance
	$(Q)gcov --stdout $(LIBRARY_SOURCES:%.c=$(COVERAGE)/obj/%.o) \
	  > $(COVERAGE)/lines.txt
	$(Q)awk -v floor=$(COVERAGE_FLOOR) -f tests/coverage/report.awk \
	  $(COVERAGE)/lines.txt
