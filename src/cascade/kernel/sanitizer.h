/* Under AddressSanitizer an arena's allocations are separated by poisoned gaps, so that overruns are detected. */
#if defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
enum { ARENA_GAP = 256 };
#define forbid ASAN_POISON_MEMORY_REGION
#define permit ASAN_UNPOISON_MEMORY_REGION
#else
enum { ARENA_GAP = 0 };
#define poison_memory(memory, size) ((void)0)
#define unpoison_memory(memory, size) ((void)0)
#endif
