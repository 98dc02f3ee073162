.PHONY: test-structure
test: test-structure

test-structure: ## Check the order of trace/'s folders, and the catalogue's keys
	$(Q)sh tests/structure/check.sh
