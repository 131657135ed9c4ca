// Never compiles. The error names a missing file, golf_target/<processor>/<system>, which spells out what the host's
// compiler and flags build for, in the words of Rust's targets.
#include <limits.h>

#if defined(_M_ARM64EC)
#define GOLF_PROCESSOR arm64ec
#elif (defined(__x86_64__) && !defined(__ILP32__)) || defined(_M_X64)
#define GOLF_PROCESSOR x86_64
#elif defined(__i386__) || defined(_M_IX86)
#define GOLF_PROCESSOR i686
#elif (defined(__AARCH64EL__) && !defined(__ILP32__)) || defined(_M_ARM64)
#define GOLF_PROCESSOR aarch64
#elif defined(__ARMEL__) && __ARM_ARCH >= 7 && (defined(__ARM_PCS_VFP) || defined(__ANDROID__))
#define GOLF_PROCESSOR armv7
#elif defined(__riscv) && __riscv_xlen == 64
#define GOLF_PROCESSOR riscv64gc
#elif defined(__wasm32__)
#define GOLF_PROCESSOR wasm32
#else
#define GOLF_PROCESSOR other
#endif

#if defined(__EMSCRIPTEN__)
#define GOLF_SYSTEM unknown_emscripten
#elif defined(__ANDROID__)
#define GOLF_SYSTEM linux_android
#elif defined(__linux__) && defined(__GLIBC__)
#define GOLF_SYSTEM unknown_linux_gnu
#elif defined(__linux__)
#define GOLF_SYSTEM unknown_linux_musl
#elif defined(_MSC_VER)
#define GOLF_SYSTEM pc_windows_msvc
#elif defined(__MINGW32__) && defined(__clang__) && (defined(_UCRT) || defined(__aarch64__))
#define GOLF_SYSTEM pc_windows_gnullvm
#elif defined(__MINGW32__)
#define GOLF_SYSTEM pc_windows_gnu
#elif defined(__ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__)
#define GOLF_SYSTEM apple_darwin
#elif defined(__ENVIRONMENT_IPHONE_OS_VERSION_MIN_REQUIRED__) && defined(__APPLE_EMBEDDED_SIMULATOR__)
#define GOLF_SYSTEM apple_ios_sim
#elif defined(__ENVIRONMENT_IPHONE_OS_VERSION_MIN_REQUIRED__)
#define GOLF_SYSTEM apple_ios
#elif defined(__FreeBSD__)
#define GOLF_SYSTEM unknown_freebsd
#else
#define GOLF_SYSTEM other
#endif

#define GOLF_QUOTE(path) #path
#define GOLF_PATH(path) GOLF_QUOTE(path)
#include GOLF_PATH(golf_target/GOLF_PROCESSOR/GOLF_SYSTEM)
