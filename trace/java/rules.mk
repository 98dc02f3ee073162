# What `stpe java` embeds.

EMBEDDED += $(BUILD)/embedded/java_helpers.inc
$(BUILD)/embedded/java_helpers.inc: trace/java/Helpers.java
$(BUILD)/obj/trace/java/helpers.o: $(BUILD)/embedded/java_helpers.inc
