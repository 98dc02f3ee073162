.PHONY: test-casebook bench-explain
test: test-casebook

test-casebook: $(STPE)
	$(Q)sh tests/explain/casebook.sh $(STPE)

bench-explain: $(STPE) ## Time stpe explain on 10,000 tasks and on 100,000
	$(Q)bash tests/explain/scale.sh $(STPE)
