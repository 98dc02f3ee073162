.PHONY: test-figures bench-view

test: test-figures

test-figures: $(STPE) $(BUILD)/pack-pictures ## Render awkward figures with dot
	$(Q)sh tests/figures/render.sh $^ $(BUILD)/test-figures

bench-view: $(STPE) ## Measure stpe view against dot drawing each frame whole
	$(Q)bash tests/figures/speed.sh $(STPE) $(BUILD)/bench-view
