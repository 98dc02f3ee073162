# `make help` lists the targets. Each folder keeps its own rules.

# With -j, `make setup book` would start the book before its tools are in.
# So when setup or clean has company, the goals are made one after another.
ifneq ($(and $(filter setup setup-all clean,$(MAKECMDGOALS)),$(word 2,$(MAKECMDGOALS))),)

.PHONY: $(MAKECMDGOALS) one-by-one
$(MAKECMDGOALS): one-by-one ; @:
one-by-one:
	@for goal in $(MAKECMDGOALS); do $(MAKE) --no-print-directory $$goal || exit; done

else

.DEFAULT_GOAL := all
.DELETE_ON_ERROR:
.SECONDARY:
.PHONY: all setup setup-all clean help

# The rest use what these two define.
FIRST := .make/compile.mk .make/exercises.mk
include $(FIRST)
include $(wildcard chapters/rules.mk tests/rules.mk book/rules.mk)
include $(filter-out $(FIRST),$(wildcard .make/*.mk))

all: $(STPE) $(LIBRARY) ## Build the stpe command, the library and the demos

setup: ## Install what the book and the tests need
	@sh .make/setup.sh reader
	@sh .make/setup.sh browser || echo 'The book can be built without those, less its workbench and playground.'

setup-all: ## Install the contributors' tools as well
	@sh .make/setup.sh reader browser contributor

clean: ## Remove build/; your exercise work stays
	$(if $(and $(wildcard $(BUILD)),$(filter-out build build/%,$(BUILD))),\
	  $(if $(wildcard $(FLAGS_FILE) $(BUILD)/obj/src/*.d),,$(error $(BUILD) is not a folder that make built)))
	rm -rf $(BUILD)

help: ## List the targets
	@sed -n 's/^\([a-z-]*\):.*## /\1|/p' $(filter-out %.d,$(MAKEFILE_LIST)) | \
	  sort | awk -F'|' '{ printf "  make %-17s %s\n", $$1, $$2 }'

endif
