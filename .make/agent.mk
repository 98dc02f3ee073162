# The Java agent. Its jar shows a program one class: see trace/agent/Agent.java.

.PHONY: agent

AGENT := $(BUILD)/stpe-agent.jar
AGENT_SOURCES := $(wildcard trace/agent/*.java)
AGENT_WORK := $(BUILD)/agent
ASM_JAR ?= $(firstword $(wildcard /usr/share/java/asm.jar /usr/share/java/objectweb-asm/asm.jar))
JDK_BIN := $(if $(JAVA_HOME),"$(JAVA_HOME)"/bin/)
# JDK 8's own compiler has no --release.
JAVAC_8 = $(JDK_BIN)javac -encoding UTF-8 -Xlint:all,-options $(if $(WERROR),-Werror) \
  $$($(JDK_BIN)javac -version 2>&1 | grep -q '^javac 1\.8' || echo --release 8)

agent: $(AGENT) ## Build the agent that records a Java program: build/stpe-agent.jar

$(AGENT): $(AGENT_SOURCES) $(wildcard trace/agent/*.txt trace/messages/*/agent.txt) $(ASM_JAR)
	$(call announce,JAR)
	@[ -f "$(ASM_JAR)" ] && command -v $(JDK_BIN)javac >/dev/null || \
	  { sed -n 's/^agent.needs-tools = //p' trace/messages/$(STPE_LANG)/agent.txt >&2; exit 1; }
	@rm -rf $(AGENT_WORK) && mkdir -p $(AGENT_WORK)/inner $(AGENT_WORK)/outer/stpe/agent $(AGENT_WORK)/outer/META-INF
	$(Q)$(JAVAC_8) -cp $(ASM_JAR) -d $(AGENT_WORK)/inner $(AGENT_SOURCES)
	$(Q)cd $(AGENT_WORK)/inner && $(JDK_BIN)jar xf $(abspath $(ASM_JAR)) org
	$(Q)mv $(AGENT_WORK)/inner/stpe/agent/Agent.class $(AGENT_WORK)/outer/stpe/agent/
	$(Q)cp trace/agent/ASM-LICENSE.txt $(AGENT_WORK)/outer/META-INF/
	$(Q)$(JDK_BIN)jar cfM $(AGENT_WORK)/outer/stpe/agent/inner.jar -C $(AGENT_WORK)/inner . \
	  -C trace/messages en/agent.txt -C trace/messages zh/agent.txt
	$(Q)$(JDK_BIN)jar cfm $@ trace/agent/manifest.txt -C $(AGENT_WORK)/outer .

# A committed recording's figures, so that the book needs no JDK: build/drawn/13-production/java/shop.
draw_recording = rm -rf $(@D) && mkdir -p $(@D) && STPE_LANG=$(its_language) $(STPE) draw $< --pool 1 -o $(@D) > /dev/null
$(BUILD)/drawn/%/steps.json: chapters/%.events $(STPE) ; $(Q)$(draw_recording)
$(BUILD)/zh/drawn/%/steps.json: chapters/%.events $(STPE) ; $(Q)$(draw_recording)
