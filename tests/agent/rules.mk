# The agent's tests. They use the JDK in JAVA_HOME, the one in JDK8_HOME, and Debian's.

.PHONY: test-fidelity

AGENT_TESTS := $(BUILD)/agent-tests
SAME_STEPS := $(AGENT_TESTS)/same-steps

$(SAME_STEPS): $(call objects,tests/agent/same_steps.c) $(TRACE_LIBRARY)
	$(call announce,LINK)
	@mkdir -p $(@D)
	$(Q)$(LINK) $^ $(LDLIBS) -o $@

test-fidelity: $(STPE) agent $(SAME_STEPS) $(BUILD)/jdk/wall_clock.so ## Hold JDK 25's heap moves and leaders to the simulator's
	$(Q)sh tests/jdk/replay.sh $(BUILD) -javaagent:$(AGENT)=$(AGENT_TESTS)/cases.events \
	  Fidelity $(SAME_STEPS) $(AGENT_TESTS)/cases.events \
	  $(or $(FILE),tests/conformance/*.scn tests/conformance/acting/*.scn)
