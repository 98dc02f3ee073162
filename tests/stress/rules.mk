# Real threads under the sanitizers. Only a hang meets the timeout.

.PHONY: test-stress stress real-threads

$(BUILD)/stress-test: $(call objects,$(wildcard tests/stress/*.c)) $(LIBRARY)
	$(call announce,LINK)
	$(Q)$(LINK) $^ $(LDLIBS) -o $@

stress: $(BUILD)/stress-test
	$(Q)timeout 600 $<

# The other suites run only on the simulator, where TSan is slow and sees no race.
THREADED_SUITES := arguments callbacks delay-cancel delay-scheduler exhaustion \
  future_task hooks invoke posix pool queue run scheduling shutdown time timer trace waiting \
  wake_up wheel

real-threads: $(UNIT_TESTS) $(STPE)
	$(Q)for suite in $(THREADED_SUITES); do CK_RUN_SUITE=$$suite $(UNIT_TESTS) || exit; done
	$(Q)$(STPE) run --real tests/conformance/leader-hands-over.scn > /dev/null
	$(Q)sh tests/conformance/real.sh $(STPE) tests/conformance/acting/*.scn
	$(Q)sh tests/conformance/real.sh $(STPE) tests/conformance/delay-scheduler/*.scn
	$(Q)$(STPE) run --real tests/explore/delay-flood.scn > /dev/null

test-stress: ## Stress real threads under TSan, and under ASan and UBSan
	$(Q)$(MAKE) --no-print-directory BUILD=$(BUILD)/tsan CFLAGS='-O1 -g' \
	  SANITIZE=thread stress real-threads
	$(Q)$(MAKE) --no-print-directory BUILD=$(BUILD)/asan CFLAGS='-O1 -g' \
	  SANITIZE=address,undefined stress
