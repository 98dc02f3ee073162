# Replays scenarios on a real JDK: the one in JAVA_HOME, or else on PATH.

.PHONY: jdk test-jdk record-jdk jdk-random lint-java

JAVA_SOURCES := $(wildcard tests/jdk/*.java)
WALL_CLOCK := $(BUILD)/jdk/wall_clock.so
REPLAY := sh tests/jdk/replay.sh $(BUILD)

# No sanitizers here: the JVM is not built with them.
$(WALL_CLOCK): tests/jdk/wall_clock.c
	$(call announce,CC,$<)
	@mkdir -p $(@D)
	$(Q)$(CC) $(LANGUAGE) $(WARNINGS) -O2 -shared -fPIC $< -ldl -o $@

jdk: $(STPE) $(WALL_CLOCK) ## Replay a scenario on your JDK, beside ours: FILE=x.scn
	$(Q)$(REPLAY) Compare "$$FILE"

test-jdk: $(STPE) $(WALL_CLOCK) ## Replay the conformance cases on your JDK
	$(Q)$(REPLAY) Conformance tests/conformance/*.scn tests/conformance/*/*.scn
	$(Q)sh tests/jdk/verdicts.sh $(BUILD)

record-jdk: $(STPE) $(WALL_CLOCK) ## Record a conformance case: FILE=x.scn
	$(Q)$(REPLAY) Recorder "$$FILE"

jdk-random: $(STPE) $(WALL_CLOCK) ## Replay random delay-scheduler scenarios on JDK 25: SEED=1 COUNT=300
	$(Q)$(REPLAY) RandomReplays $(BUILD)/jdk/random $(or $(SEED),1) $(or $(COUNT),300)

lint: lint-java

lint-java:
	@mkdir -p $(BUILD)/jdk/lint
	$(Q)javac -Xlint:all -Werror -d $(BUILD)/jdk/lint $(JAVA_SOURCES)
	$(Q)checkstyle -c tests/jdk/checkstyle.xml $(JAVA_SOURCES)
