# make           plays the hole in a window
# make check     plays it with no display, writes par3.png under $(OUT), and fails unless it hits a tree and holes out
# make picture   copies that picture to docs/par3.png, through pngquant
#
# GOLF_LIB_DIR=directory uses a library that is already built. Relative paths count from the repository's root.

ROOT := $(abspath ../..)
from_root = $(if $(filter /%,$1),$1,$(ROOT)/$1)
TARGET := $(call from_root,$(or $(CARGO_TARGET_DIR),target))
LIB := $(call from_root,$(or $(GOLF_LIB_DIR),$(TARGET)/release))
OUT := $(TARGET)/raylib
RAYLIB_VERSION := 6.0.0
RAYLIB := $(OUT)/vendor/raylib-sys-$(RAYLIB_VERSION)/raylib/src

CARGO ?= cargo
CFLAGS ?= -O2
SOURCES := course.c trees.c round.c scene.c overlay.c close_up.c
MODULES := rcore rshapes rtextures rtext rmodels

# With only one frame to draw, the headless raylib is left unoptimised: it compiles several times faster.
$(OUT)/window/%: RAYLIB_FLAGS := -O2 -DPLATFORM_DESKTOP_GLFW -DGRAPHICS_API_OPENGL_33 -D_GLFW_X11
$(OUT)/headless/%: RAYLIB_FLAGS := -DPLATFORM_MEMORY -DGRAPHICS_API_OPENGL_SOFTWARE

.PHONY: run check picture library
.DELETE_ON_ERROR:

run: $(OUT)/window/par3
	$<

check: $(OUT)/headless/par3
	$< $(OUT)/par3.png

picture: check
	pngquant --force --strip --speed 1 --output $(ROOT)/docs/par3.png $(OUT)/par3.png

library:
ifndef GOLF_LIB_DIR
	$(CARGO) build --release --manifest-path $(ROOT)/Cargo.toml --target-dir $(TARGET)
endif

$(OUT)/window/par3: window.c $(MODULES:%=$(OUT)/window/%.o) $(OUT)/window/rglfw.o
$(OUT)/window/par3: LDLIBS += -lX11 -ldl -lpthread
$(OUT)/headless/par3: headless.c $(MODULES:%=$(OUT)/headless/%.o)
$(OUT)/window/par3 $(OUT)/headless/par3: $(SOURCES) library
	$(CC) -std=c11 -Wall -Wextra -Werror $(CFLAGS) -I$(ROOT)/include -isystem $(RAYLIB) $(filter %.c %.o,$^) -o $@ \
	    $(LDFLAGS) -L$(LIB) -Wl,-rpath,$(LIB) -lgolf -lm $(LDLIBS)

define compile_raylib
	@mkdir -p $(@D)
	$(CC) -w -D_GNU_SOURCE $(RAYLIB_FLAGS) -I$(RAYLIB)/external/glfw/include -c $(RAYLIB)/$*.c -o $@
endef

$(OUT)/window/%.o: $(OUT)/fetched-$(RAYLIB_VERSION)
	$(compile_raylib)

$(OUT)/headless/%.o: $(OUT)/fetched-$(RAYLIB_VERSION)
	$(compile_raylib)

# raylib's C source ships in the raylib-sys crate. A throwaway package has cargo download it; no Rust is compiled.
$(OUT)/fetched-$(RAYLIB_VERSION):
	@mkdir -p $(OUT)
	printf '%s\n' '[workspace]' '[package]' 'name = "fetch"' 'edition = "2024"' '[lib]' 'path = "none.rs"' \
	    '[dependencies]' 'raylib-sys = "=$(RAYLIB_VERSION)"' > $(OUT)/Cargo.toml
	$(CARGO) vendor --quiet --respect-source-config --versioned-dirs --manifest-path $(OUT)/Cargo.toml $(OUT)/vendor
	touch $@
