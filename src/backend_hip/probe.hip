/* The build compiles this to learn whether a compiler and a maths library can target a chip. */
extern "C" __attribute__((device)) float __ocml_exp_f32(float);

__attribute__((global)) void probe(unsigned *counter, float *number) {
    __hip_atomic_fetch_add(counter, 1, __ATOMIC_ACQ_REL, __HIP_MEMORY_SCOPE_AGENT);
    *number = __ocml_exp_f32(*number);
}
