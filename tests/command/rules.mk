.PHONY: test-command bench-scale
test: test-command

test-command: $(STPE) $(BUILD)/chapters/13-production/handoff_demo ## Try the stpe command as a user would
	$(Q)sh tests/command/check.sh $(abspath $^)

bench-scale: $(STPE) ## Time stpe run --summary on 10,000 tasks and on 100,000
	$(Q)bash tests/command/scale.sh $(STPE)
