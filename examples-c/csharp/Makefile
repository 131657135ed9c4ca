# Builds the library, and runs the example under Mono (Debian: mono-mcs and mono-runtime).

CARGO ?= cargo
TARGET := $(or $(CARGO_TARGET_DIR),target)
RELEASE := $(if $(filter /%,$(firstword $(TARGET))),,../../)$(TARGET)/release

.PHONY: run
run:
	cd ../.. && $(CARGO) build --release --target-dir "$(TARGET)"
	mcs -warnaserror -out:"$(RELEASE)/CustomBounce.exe" CustomBounce.cs ../../bindings/csharp/Golf/*.cs
	mono "$(RELEASE)/CustomBounce.exe"
