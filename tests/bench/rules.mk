# The benchmark. book/en/performance.md gives its method.

.PHONY: bench test-bench publish-bench bench-contenders lint-bench

BENCH := $(BUILD)/bench
ROUNDS := 21
PUBLISHED_RESULTS := tests/bench/published.tsv
CONTENDERS := $(addprefix $(BENCH)/,ours hooks wheel delay sleeper)
bench_objects = $(call objects,$(patsubst %,tests/bench/%.c,contender $(1)))

$(BENCH)/ours: $(call bench_objects,executor) $(BUILD)/install/libstpe.a
$(BENCH)/wheel: $(call bench_objects,wheel) $(BUILD)/install/libstpe.a
$(BENCH)/delay: $(call bench_objects,delay) $(BUILD)/install/libstpe.a
$(BENCH)/sleeper: $(call bench_objects,sleeper) $(BUILD)/install/libstpe.a
$(BENCH)/libuv: $(call bench_objects,libuv) $(BUILD)/install/libstpe.a
$(BENCH)/libuv: LDLIBS += $(shell pkg-config --libs libuv)
$(BENCH)/hooks: $(call bench_objects,executor) $(BENCH)/traced/install/libstpe.a

$(BENCH)/traced/install/libstpe.a: $(BUILD)/install/libstpe.a
	$(Q)$(MAKE) --no-print-directory BUILD=$(BENCH)/traced UNTRACED= $@

$(CONTENDERS) $(BENCH)/libuv:
	$(call announce,LINK)
	@mkdir -p $(@D)
	$(Q)$(LINK) $^ $(LDLIBS) -o $@

bench-contenders: $(CONTENDERS) \
  $(shell pkg-config --exists libuv 2> /dev/null && echo $(BENCH)/libuv)

# $(call measure,ROUNDS or quick,RESULTS) and $(call report,SCRIPT,RESULTS[,PART])
measure = sh tests/bench/run.sh $(BENCH) $(1) \
  "$$($(CC) --version | head -n 1), $(CFLAGS)" > $(2).new && mv $(2).new $(2)
report = LC_ALL=C awk -v part=$(3) -f tests/bench/results.awk -f tests/bench/$(1).awk \
  trace/messages/$(STPE_LANG)/bench.txt tests/bench/rows.tsv $(2)

bench: bench-contenders ## Measure the library against your JDK, in ten to twenty minutes: ROUNDS=21
	$(Q)$(call measure,$(ROUNDS),$(BENCH)/results.tsv)
	$(Q)$(call report,ratios,$(BENCH)/results.tsv) > $(BUILD)/bench.tsv
	$(Q)$(call report,chart,$(BENCH)/results.tsv) | dot -Tsvg > $(BUILD)/bench.svg
	$(Q)$(call report,tables,$(BENCH)/results.tsv)

# This judges no speed: each row must only have a cost from both sides.
test-bench: bench-contenders ## Check that the benchmark works
	$(Q)$(call measure,quick,$(BENCH)/quick.tsv)
	$(Q)$(call report,ratios,$(BENCH)/quick.tsv) | awk -F'\t' \
	  '$$2 == "" || $$3 == "" { print "no result: " $$1; bad = 1 } END { exit bad || NR < 8 }'
	$(Q)$(call report,chart,$(BENCH)/quick.tsv) | dot -Tsvg > /dev/null

publish-bench: ## Put the last benchmark's results in the book
	cp $(BENCH)/results.tsv $(PUBLISHED_RESULTS)

PUBLISHED := $(foreach end,.txt .dot -delay.txt -choice.txt,\
  $(BENCH)/published$(end) $(BUILD)/zh/bench/published$(end))
$(PUBLISHED): override STPE_LANG = $(its_language)
$(PUBLISHED): $(PUBLISHED_RESULTS) tests/bench/rows.tsv \
    $(wildcard trace/messages/*/bench.txt tests/bench/*.awk)
	@mkdir -p $(@D)
	$(Q)$(call report,$(if $(filter %.dot,$@),chart,tables),$<,$(word 2,$(subst -, ,$(basename $(@F))))) > $@

lint: lint-bench

lint-bench:
	@mkdir -p $(BENCH)/lint
	$(Q)javac -Xlint:all -Werror -d $(BENCH)/lint tests/bench/*.java
	$(Q)checkstyle -c tests/jdk/checkstyle.xml tests/bench/*.java
