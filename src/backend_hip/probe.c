/* The build compiles this to learn whether a compiler can target a chip. */
__attribute__((global)) void probe(unsigned *counter) {
    __hip_atomic_fetch_add(counter, 1, __ATOMIC_ACQ_REL, __HIP_MEMORY_SCOPE_AGENT);
}
