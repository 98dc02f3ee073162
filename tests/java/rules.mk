# Tests `stpe java`. The harness shares the replayer's classes, in tests/jdk/.

.PHONY: test-java lint-java-programs

# The oldest JDK that a reader may have compiles them, and JAVA_HOME's runs them.
JAVA_8_BIN := $(if $(JDK8_HOME),$(JDK8_HOME)/bin/)
SCENARIOS_AS_JAVA = $(shell find tests/conformance tests/java chapters book/figures \
  -name '*.scn' -not -path '*/work/*' | sort)

test-java: $(STPE) $(BUILD)/jdk/wall_clock.so ## Compile and run each scenario's Scenario.java
	$(Q)rm -rf $(BUILD)/java && mkdir -p $(BUILD)/java
	$(Q)sh tests/java/check.sh $(abspath $(STPE) $(BUILD)/java) $(JAVA_8_BIN)
	$(Q)sh tests/jdk/replay.sh $(BUILD) Programs $(JAVA_8_BIN)javac $(BUILD)/java $(SCENARIOS_AS_JAVA)

lint: lint-java-programs

lint-java-programs:
	@mkdir -p $(BUILD)/jdk/lint
	$(Q)javac -Xlint:all -Werror -d $(BUILD)/jdk/lint trace/java/*.java tests/java/*/*.java
	$(Q)checkstyle -c tests/jdk/checkstyle.xml trace/java/*.java tests/java/*/*.java
