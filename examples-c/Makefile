# make       builds the library, and runs the custom-bounce example in C and in C++
# make all   runs every example
#
# Everything is written under cargo's target directory.

CARGO ?= cargo
CFLAGS ?= -O2 -Wall -Wextra
CXXFLAGS ?= -O2 -Wall -Wextra

# Cargo runs in the project's root, so a relative CARGO_TARGET_DIR counts from there.
TARGET := $(or $(CARGO_TARGET_DIR),target)
RELEASE := $(if $(filter /%,$(firstword $(TARGET))),,../)$(TARGET)/release
OUT := $(RELEASE)/examples-c
LINK := -L"$(RELEASE)" -Wl,-rpath,"$$(cd "$(RELEASE)" && pwd)" -lgolf -lm

C_RUNS := $(addprefix run-,$(wildcard *.c))
CXX_RUNS := $(addprefix run-,$(wildcard *.cpp))

.PHONY: custom-bounce all library $(C_RUNS) $(CXX_RUNS)

custom-bounce: run-custom_bounce_model.c run-custom_bounce_model.cpp

all: $(C_RUNS) $(CXX_RUNS)

library:
	cd .. && $(CARGO) build --release --target-dir "$(TARGET)"
	@mkdir -p "$(OUT)"

$(C_RUNS): run-%.c: library
	$(CC) -std=c99 $(CFLAGS) -I../include $*.c $(LDFLAGS) $(LINK) -o "$(OUT)/$*"
	"$(OUT)/$*"

$(CXX_RUNS): run-%.cpp: library
	$(CXX) -std=c++20 $(CXXFLAGS) -I../include -I../include/libgolf $*.cpp $(LDFLAGS) $(LINK) -o "$(OUT)/$*_cpp"
	"$(OUT)/$*_cpp"
