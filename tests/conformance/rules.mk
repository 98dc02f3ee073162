.PHONY: test-conformance test-chapters
test: test-conformance test-chapters

test-conformance: $(STPE) ## Hold each scenario's summary against the one a JDK recorded
	$(Q)sh tests/conformance/check.sh conformance $(BUILD) \
	  $(wildcard tests/conformance/*.expected tests/conformance/*/*.expected)

# Every demo must have its output pinned, so its name is listed either way.
test-chapters: $(STPE) $(DEMOS) ## Check the runs and demos whose numbers the book quotes
	$(Q)sh tests/conformance/check.sh chapters $(BUILD) \
	  $(sort $(wildcard chapters/*/*.expected) $(DEMO_SOURCES:.c=.expected))
