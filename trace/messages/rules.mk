# The translations of what is written in source files: see translation.h.

TRANSLATE := $(BUILD)/translate

EMBEDDED += $(BUILD)/embedded/translations_zh.inc
$(BUILD)/embedded/translations_zh.inc: $(wildcard trace/messages/zh-source/*.txt)
$(BUILD)/obj/trace/messages/translation.o: $(BUILD)/embedded/translations_zh.inc

$(TRANSLATE): $(call objects,book/tools/translate.c) $(TOOLS_LIBRARY)
	$(call announce,LINK)
	$(Q)$(LINK) $^ $(LDLIBS) -o $@
