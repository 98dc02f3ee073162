# Installing, and the source tarball.

# `make -j all install` would build the same files twice at once.
install: $(filter all,$(MAKECMDGOALS))

.PHONY: installables install uninstall dist

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
OBJCOPY ?= objcopy
# The script reads these from its environment, where spaces need no quoting.
install uninstall: export PREFIX := $(PREFIX)
install uninstall: export LIBDIR := $(LIBDIR)
install uninstall: export DESTDIR := $(DESTDIR)

VERSION := $(shell sed -n 's/^.define STPE_VERSION "\(.*\)"/\1/p' src/stpe.h)
# Raise the number when a program linked with the last release would break.
SONAME := libstpe.so.0
STAGE := $(BUILD)/install

PUBLIC_HEADERS := $(wildcard src/stpe*.h)
TRACE_HEADER := trace/public/stpe_trace.h

# Internal names begin with stpe_ too. The public ones are those in the headers.
$(STAGE)/libstpe.names: $(PUBLIC_HEADERS)
$(STAGE)/libstpe-trace.names: $(PUBLIC_HEADERS) $(TRACE_HEADER)
$(STAGE)/%.names:
	@mkdir -p $(@D)
	$(Q)sed 's|//.*||' $^ | grep -o 'stpe_[a-z_]*(' | tr -d '(' | sort -u > $@

$(STAGE)/libstpe.map: $(STAGE)/libstpe.names
	$(Q){ echo '{ global:'; sed 's/$$/;/' $<; echo 'local: *; };'; } > $@

# gcc can optimise across modules, and leave one plain object that any linker
# takes. build/libstpe.a keeps them apart, so that an exercise can replace one.
IS_GCC = $(findstring Free Software,$(shell $(CC) --version))

# Nothing could listen to its hooks: libstpe-trace.a has a copy of its own.
UNTRACED := -DSTPE_NO_TRACE

# -fno-plt saves a jump in each call of malloc and the mutex.
$(STAGE)/obj/%.o: %.c $(LIBRARY_HEADERS) $(FLAGS_FILE)
	@mkdir -p $(@D)
	$(Q)$(COMPILE) $(UNTRACED) -fno-plt $(if $(IS_GCC),-flto) -c $< -o $@

$(STAGE)/stpe.o: $(LIBRARY_SOURCES:%.c=$(STAGE)/obj/%.o)
	$(call announce,LINK)
	$(Q)$(CC) $(if $(IS_GCC),$(SANITIZERS) $(CFLAGS) -flto -flto-partition=one \
	  -flinker-output=nolto-rel) -r -nostdlib $^ -o $@
	$(Q)$(OBJCOPY) --wildcard --keep-global-symbol='stpe_*' $@
$(STAGE)/libstpe.a: $(STAGE)/stpe.o

# It is never unloaded: a thread may outlive the last call into it.
$(STAGE)/libstpe.so: $(STAGE)/stpe.o $(STAGE)/libstpe.map
	$(call announce,LINK)
	$(Q)$(LINK) -shared -Wl,-soname,$(SONAME) -Wl,-Bsymbolic-functions -Wl,-z,nodelete \
	  -Wl,--version-script,$(STAGE)/libstpe.map $< -o $@

# The tools read the library's insides, so the two go into one object. Then all
# other names can be made local, and cannot clash with the user's.
$(STAGE)/stpe-trace.o: $(STAGE)/libstpe-trace.names $(TRACE_LIBRARY)
	$(Q)$(CC) -r -nostdlib $$(sed 's/^/-Wl,-u,/' $<) $(filter %.a,$^) -o $@
	$(Q)$(OBJCOPY) --keep-global-symbols=$< $@
$(STAGE)/libstpe-trace.a: $(STAGE)/stpe-trace.o

$(STAGE)/stpe.1: .make/man_page.awk $(STPE)
	@mkdir -p $(@D)
	$(Q)STPE_LANG=en $(STPE) --help | awk -v version=$(VERSION) -f $< > $@

installables: $(STPE) $(addprefix $(STAGE)/,libstpe.a libstpe.so libstpe-trace.a stpe.1)

all: installables

# Under sudo, whatever is still to build is built as the folder's owner.
builder = $(shell stat -c '--reuid=%u --regid=%g' $(firstword $(wildcard $(BUILD)) .))
AS_BUILDER = $(if $(filter 0,$(shell id -u)),$(if $(filter --reuid=0,$(builder)),,\
  setpriv $(builder) --clear-groups env -u HOME))

INSTALLER = BUILD=$(BUILD) VERSION=$(VERSION) SONAME=$(SONAME) SANITIZE=$(SANITIZE) \
  sh .make/install.sh

install: ## Install the command and the libraries: PREFIX=/usr/local
	$(Q)$(AS_BUILDER) $(MAKE) --no-print-directory installables
	$(Q)$(INSTALLER) install $(PUBLIC_HEADERS) $(TRACE_HEADER)

uninstall: ## Remove what make install put under PREFIX
	$(Q)$(INSTALLER) uninstall $(PUBLIC_HEADERS) $(TRACE_HEADER)

DIST_FILES := .ci .clang-format .clang-tidy .gitattributes .github .gitignore .make \
  Makefile README.md book chapters src tests trace

dist: ## Pack the source as build/stpe-VERSION.tar.gz
	$(call announce,TAR,$(BUILD)/stpe-$(VERSION).tar.gz)
	@mkdir -p $(BUILD)
	$(Q)tar -czf $(BUILD)/stpe-$(VERSION).tar.gz --sort=name --owner=0 --group=0 \
	  --exclude=node_modules --exclude='chapters/*/work' \
	  --transform='s|^|stpe-$(VERSION)/|S' $(DIST_FILES)
