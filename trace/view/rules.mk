# What `stpe view` embeds. The book shares the stepper's scripts and styles.

JAVA_SCRIPTS := zip.js java_members.js src_zip.js jdk_index.js readers_jdk.js \
  src_zip_dialog.js acting_lines.js java_lines.js
STEPPER_SCRIPTS := $(addprefix trace/view/,widgets.js browser_storage.js regions.js scroller.js \
  picture.js stage.js timeline_view.js code_lines.js $(JAVA_SCRIPTS) c_lines.js source_pane.js \
  findings.js stepper.js mount.js)
STEPPER_STYLES := $(addprefix trace/view/,base.css colours.css picture.css stepper.css \
  java.css findings.css)

VIEW_EMBEDDED := $(addprefix $(BUILD)/embedded/view_,script.inc style.inc sources.inc)
EMBEDDED += $(VIEW_EMBEDDED)
$(BUILD)/obj/trace/view/view_page.o: $(VIEW_EMBEDDED)

$(BUILD)/embedded/view_script.inc: $(STEPPER_SCRIPTS) trace/view/view_page.js
$(BUILD)/embedded/view_style.inc: $(STEPPER_STYLES) trace/view/view_page.css
$(BUILD)/embedded/view_sources.inc: $(BUILD)/embedded/view_sources.txt

# Each file is a form feed, its path, a newline, and its text.
JOIN_SOURCES = awk 'FNR == 1 { print "\f" FILENAME } 1'
$(BUILD)/embedded/view_sources.txt: $(LIBRARY_SOURCES)
	@mkdir -p $(@D)
	$(Q)$(JOIN_SOURCES) $^ < /dev/null > $@
