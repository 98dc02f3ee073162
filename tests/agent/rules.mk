# The agent's tests. They use the JDK in JAVA_HOME, the one in JDK8_HOME, and Debian's.

.PHONY: test-agent test-promises test-examples test-fidelity record-examples bench-agent lint-agent

AGENT_TESTS := $(BUILD)/agent-tests
SAME_STEPS := $(AGENT_TESTS)/same-steps

test-agent: test-promises test-examples ## Test the agent on each JDK, and record the book's Java programs

test-promises: $(STPE) agent
	$(Q)sh tests/agent/promises.sh $(BUILD) $(ASM_JAR)

test-examples: $(STPE) agent
	$(Q)sh tests/agent/examples.sh $(BUILD)

record-examples: $(STPE) agent ## Make anew the recordings and the thread dump that the book shows
	$(Q)sh tests/agent/examples.sh $(BUILD) save

$(SAME_STEPS): $(call objects,tests/agent/same_steps.c) $(TRACE_LIBRARY)
	$(call announce,LINK)
	@mkdir -p $(@D)
	$(Q)$(LINK) $^ $(LDLIBS) -o $@

test-fidelity: $(STPE) agent $(SAME_STEPS) $(BUILD)/jdk/wall_clock.so ## Hold JDK 25's heap moves and leaders to the simulator's
	$(Q)sh tests/agent/same_steps.sh $(BUILD)
	$(Q)sh tests/jdk/replay.sh $(BUILD) -javaagent:$(AGENT)=$(AGENT_TESTS)/cases.events \
	  Fidelity $(SAME_STEPS) $(AGENT_TESTS)/cases.events \
	  $(or $(FILE),tests/conformance/*.scn tests/conformance/acting/*.scn)

bench-agent: agent ## Measure what the agent adds to a task, on each JDK
	$(Q)sh tests/agent/bench.sh $(BUILD)

lint: lint-agent

lint-agent:
	$(Q)checkstyle -c tests/jdk/checkstyle.xml $(AGENT_SOURCES) tests/agent/*.java tests/agent/programs/*.java \
	  chapters/*/java/*.java
